format: 1
name: The first player order is drawn by lot
ruleset: recharged/germany
players: [Ann, Bob, Cy]
deal: {dealing: [[Cy, Ann, Bob]]}
play:
- expect: {order: [Cy, Ann, Bob]}
---
format: 1
name: The order drawn by lot holds as round 1 starts
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 1, phase: player_order, order: [Cy, Ann, Bob], plants: {Ann: [20], Bob: [30], Cy: [10]}}
play:
- expect: {order: [Cy, Ann, Bob]}
---
format: 1
name: Most cities go first, and the highest plant breaks a tie (rulebook example)
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di]
given: {round: 2, phase: player_order, order: [Di, Cy, Bob, Ann], cities: {Ann: 6, Bob: 5, Cy: 5, Di: 4},
  plants: {Ann: [3], Bob: [4, 17], Cy: [14, 15], Di: [20]}}
play:
- expect: {order: [Ann, Bob, Cy, Di]}
---
format: 1
name: Tied players without a plant go last, and keep their order (ruling 29)
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di]
given: {round: 5, phase: player_order, order: [Di, Ann, Cy, Bob], plants: {Bob: [3]}}
play:
- expect: {order: [Bob, Di, Ann, Cy]}
---
format: 1
name: The order is worked out again after the first auction phase
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 1, phase: auction, turn: Cy, plants: {Ann: [10], Bob: [40]}, money: {Cy: 60},
  market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Cy: offer 20 20
- expect: {order: [Bob, Cy, Ann]}
---
format: 1
name: The order is worked out again even if the first auction phase ends with a pass
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 1, phase: auction, turn: Cy, plants: {Ann: [10], Bob: [40]}, money: {Cy: 0},
  market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Cy: pass
- expect: {order: [Bob, Ann, Cy]}
---
format: 1
name: Fuel is bought in reverse player order
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: resources, order: [Bob, Ann, Cy]}
play:
- expect: {turn: Cy, waiting: [Cy, Ann, Bob]}
---
format: 1
name: Houses are built in reverse player order
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: build, order: [Bob, Ann, Cy]}
play:
- expect: {turn: Cy, waiting: [Cy, Ann, Bob]}
---
format: 1
name: Cities are powered in player order (ruling 16)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, order: [Bob, Ann, Cy]}
play:
- expect: {turn: Bob, waiting: [Bob, Ann, Cy]}
