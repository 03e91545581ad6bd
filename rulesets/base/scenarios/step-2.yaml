format: 1
name: Step 2 waits until everyone has built
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: build, turn: Bob, cities: {Bob: 10}, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Bob: pass
- expect: {phase: build, step: 1}
- Ann: pass
- expect: {phase: bureaucracy, step: 2}
---
format: 1
name: When Step 2 begins, the lowest plant is replaced
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, cities: {Ann: 10}, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [18, 22, 27]}
play:
- Ann: pass
- expect: {market: [18, 21, 24, 25, 26, 29, 30, 31], deck: [22, 27]}
---
format: 1
name: Step 2 begins only once
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {step: 2, phase: build, turn: Ann, cities: {Ann: 10}, market: [20, 21, 24, 25, 26, 29, 30, 31],
  deck: [32, 35, 36]}
play:
- Ann: pass
- expect: {phase: bureaucracy, market: [20, 21, 24, 25, 26, 29, 30, 31]}
