format: 1
name: Once a player has bought plant 39, uranium is never refilled, but other fuels are
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, waiting: [Ann], money: {Ann: 60}, market: [39, 40], deck: [],
  fuel_market: {oil: 23, uranium: 2}}
play:
- Ann: offer 39 39
- Cy: pass
- Bob: pass
- Ann: pass
- Cy: pass
- Bob: pass
- Ann: pass
- Ann: pass
- Bob: pass
- Cy: pass
- expect: {round: 3, phased_out: true, fuel_market: {oil: 24, uranium: 2}}
---
format: 1
name: Uranium is refilled as long as nobody has bought plant 39
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Cy, market: [39, 40], deck: [], fuel_market: {uranium: 11}}
play:
- Cy: pass
- expect: {fuel_market: {uranium: 12}}
---
format: 1
name: Buying another plant does not end the supply of uranium
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Bob, money: {Ann: 60, Bob: 60, Cy: 60}, market: [34, 39, 40], deck: []}
play:
- Bob: offer 34 34
- Cy: pass
- Cy: offer 40 40
- expect: {phased_out: false}
---
format: 1
name: The Trust taking plant 39 does not end the supply of uranium (ruling 22)
ruleset: recharged/germany
when: {edition: recharged}
players: [Ann, Bob]
given: {round: 2, phase: auction, turn: Ann, market: [20, 21, 24, 39], deck: []}
play:
- Ann: pass
- expect: {plants: {Trust: [39]}, phased_out: false}
