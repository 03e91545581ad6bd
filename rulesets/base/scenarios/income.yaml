# All that depends on the figures of the payment table.
format: 1
name: The payment table
ruleset: recharged/germany
players: [Ann, Bob, Cy]
play:
- expect: {payment: {0: 10, 1: 22, 2: 33, 3: 44, 4: 54, 5: 64, 6: 73, 7: 82, 8: 90, 9: 98, 10: 105}}
- expect: {payment: {11: 112, 12: 118, 13: 124, 14: 129, 15: 134, 16: 138, 17: 142, 18: 145, 19: 148}}
- expect: {payment: {20: 150, 21: 150, 22: 150}}
---
format: 1
name: A player who powers nothing is paid 10
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Ann, money: {Ann: 0}, cities: {Ann: 2}}
play:
- Ann: pass
- expect: {money: {Ann: 10}}
---
format: 1
name: Power for seven cities pays 73 in a network of six (rulebook example)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Ann, money: {Ann: 0}, cities: {Ann: 6}, plants: {Ann: [7, 10, 15]},
  fuel: {Ann: {coal: 8, oil: 6}}}
play:
- Ann: run 7
- Ann: run 10
- Ann: run 15
- Ann: pass
- expect: {money: {Ann: 73}, fuel: {Ann: {coal: 4, oil: 3}}}
---
format: 1
name: A player is paid for all that the plants they ran can power (ruling 16)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Ann, money: {Ann: 0}, cities: {Ann: 6}, plants: {Ann: [4, 13, 33]}}
play:
- Ann: run 13
- Ann: run 33
- Ann: pass
- expect: {money: {Ann: 64}}
