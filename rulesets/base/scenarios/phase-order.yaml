format: 1
name: A round starts by working out the player order
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, plants: {Ann: [10], Bob: [40], Cy: [20]}}
play:
- expect: {phase: auction, order: [Bob, Cy, Ann]}
---
format: 1
name: After round 1, an auction phase does not change the player order
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, waiting: [Ann], money: {Ann: 60}, plants: {Bob: [40]},
  market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Ann: pass
- expect: {phase: resources, order: [Ann, Bob, Cy]}
---
format: 1
name: Building follows buying, bureaucracy follows building, and then a new round starts
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: resources, turn: Ann, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Ann: pass
- expect: {phase: build}
- Cy: pass
- Bob: pass
- Ann: pass
- expect: {phase: bureaucracy}
- Ann: pass
- Bob: pass
- Cy: pass
- expect: {round: 3, phase: auction}
