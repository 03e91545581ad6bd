format: 1
name: Each player below the limit is offered a loan of 25
ruleset: examples/easy-credit
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, loans: {Bob: 1}}
play:
- expect: {turn: Ann, legal: [choose yes, choose no]}
- Ann: choose yes
- Cy: choose no
- expect: {turn: Ann, money: {Ann: 75, Bob: 50, Cy: 50}, loans: {Ann: 1, Bob: 1, Cy: 0}}
---
format: 1
name: From Step 2 a player may hold two loans
ruleset: examples/easy-credit
players: [Ann, Bob, Cy]
given: {round: 5, step: 2, phase: auction, loans: {Ann: 2, Bob: 1}}
play:
- Bob: choose yes
- expect: {loans: {Bob: 2}}
---
format: 1
name: A loan costs 3 a round, until it is repaid
ruleset: examples/easy-credit
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, loans: {Ann: 1, Bob: 1}, money: {Ann: 18, Bob: 17}}
play:
- Ann: pass
- expect: {turn: Ann, money: {Ann: 25}}
- Ann: choose yes
- Bob: pass
- expect: {turn: Cy, money: {Ann: 0, Bob: 24}, loans: {Ann: 0, Bob: 1}}
---
format: 1
name: An unpaid loan costs a city at the end
ruleset: examples/easy-credit
players: [Ann, Bob, Cy]
given: {step: 3, phase: build, turn: Ann, cities: {Ann: 17, Bob: 5}, plants: {Ann: [44], Bob: [37]},
  loans: {Ann: 2}}
play:
- Ann: pass
- expect: {powered: {Ann: 5, Bob: 4}, winners: [Bob]}
---
format: 1
name: A player may buy a second plant, but not a third
ruleset: examples/easy-credit
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [20, 21]}
play:
- Cy: offer 3 3
- Cy: offer 4 4
- expect: {phase: resources, plants: {Cy: [3, 4]}}
---
format: 1
name: In round 1 nobody buys a second plant
ruleset: examples/easy-credit
players: [Ann, Bob, Cy]
given: {phase: auction, turn: Cy, market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [20, 21]}
play:
- Cy: offer 3 3
- expect: {phase: resources}
