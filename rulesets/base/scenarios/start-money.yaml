format: 1
name: Each player starts with 50
ruleset: recharged/germany
players: [Ann, Bob, Cy]
play:
- expect: {money: {Ann: 50, Bob: 50, Cy: 50}}
