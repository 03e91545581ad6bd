format: 1
name: Against the Trust, the players still have 22 houses (ruling 28)
ruleset: recharged/germany
players: [Ann, Bob]
play:
- expect: {house_limit: {Ann: 22, Trust: 16}}
