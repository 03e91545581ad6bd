format: 1
name: With two players, recharged still allows only three plants
ruleset: recharged/germany
players: [Ann, Bob]
play:
- expect: {plant_limit: {Ann: 3}}
