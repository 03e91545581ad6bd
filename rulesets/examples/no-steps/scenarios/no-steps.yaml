format: 1
name: All three slots are open in round 1
ruleset: examples/no-steps
players: [Ann, Bob, Cy]
given: {phase: build}
play:
- expect: {cost: {build Essen: 10}}
- Cy: build Essen
- Cy: pass
- Bob: build Essen
- Bob: pass
- Ann: build Essen
- expect: {money: {Cy: 40, Bob: 30, Ann: 20}}
---
format: 1
name: A large network starts no new step
ruleset: examples/no-steps
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, cities: {Ann: 12}}
play:
- Ann: pass
- expect: {phase: bureaucracy, step: 1}
---
format: 1
name: The deck has no Step 3 card
ruleset: examples/no-steps
players: [Ann, Bob, Cy]
play:
- expect: {deck_size: 26}
---
format: 1
name: In round 8 each refill is two tokens larger
ruleset: examples/no-steps
players: [Ann, Bob, Cy]
given: {round: 8, phase: bureaucracy, turn: Cy, fuel_market: {coal: 0, uranium: 0}}
play:
- Cy: pass
- expect: {fuel_market: {coal: 6, uranium: 3}}
---
format: 1
name: Until round 4 the highest plant goes under the deck
ruleset: examples/no-steps
players: [Ann, Bob, Cy]
given: {round: 4, phase: bureaucracy, turn: Cy, market: [3, 4, 5, 6, 7, 8, 9, 30], deck: [20]}
play:
- Cy: pass
- expect: {market: [3, 4, 5, 6, 7, 8, 9, 20], deck: [30]}
---
format: 1
name: From round 5 the lowest plant leaves instead
ruleset: examples/no-steps
players: [Ann, Bob, Cy]
given: {round: 5, phase: bureaucracy, turn: Cy, market: [3, 4, 5, 6, 7, 8, 9, 30], deck: [20, 21]}
play:
- Cy: pass
- expect: {market: [4, 5, 6, 7, 8, 9, 20, 30], deck: [21]}
---
format: 1
name: The Trust follows a first house onto the second slot, whatever its price
ruleset: examples/no-steps
players: [Ann, Bob]
given: {phase: build}
play:
- Bob: build Essen
- expect: {houses: {Essen: [Bob, Trust]}, cost: {build Duisburg: 10}}
