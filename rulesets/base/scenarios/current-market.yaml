format: 1
name: Plant 5 can be chosen from the row 3 to 6 (rulebook example)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 1, phase: auction, turn: Ann, money: {Ann: 60, Bob: 60, Cy: 60}, market: [3, 4, 5, 6, 7, 8, 9, 10]}
play:
- Ann: offer 5 5
- expect: {turn: Bob}
---
format: 1
name: In Step 1 only the four lowest plants can be offered
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, money: {Ann: 60, Bob: 60, Cy: 60},
  market: [20, 21, 24, 25, 26, 29, 30, 31]}
play:
- expect: {available: [20, 21, 24, 25]}
- refuse: {Ann: offer 26 26}
---
format: 1
name: In Step 2 only the four lowest plants can be offered
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {step: 2, round: 2, phase: auction, turn: Ann, market: [20, 21, 24, 25, 26, 29, 30, 31]}
play:
- expect: {available: [20, 21, 24, 25]}
---
format: 1
name: In Step 3 all six plants can be offered
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {step: 3, round: 2, phase: auction, turn: Ann, market: [20, 21, 24, 25, 26, 29], deck: []}
play:
- expect: {available: [20, 21, 24, 25, 26, 29]}
