format: 1
name: With two players, classic allows four plants
ruleset: classic/germany
players: [Ann, Bob]
given: {round: 2, phase: auction, turn: Ann, waiting: [Ann], money: {Ann: 60}, plants: {Ann: [3, 4, 13]},
  market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Ann: offer 20 20
- refuse: {Ann: scrap 3}
  because: turn
- expect: {plant_limit: {Ann: 4}, plants: {Ann: [3, 4, 13, 20]}}
