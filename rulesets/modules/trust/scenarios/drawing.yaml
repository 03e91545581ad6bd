format: 1
name: The Trust takes the fourth plant, not one of the future market, and it is replaced (ruling 23)
ruleset: recharged/germany
players: [Ann, Bob]
given: {round: 2, phase: auction, turn: Ann, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Ann: pass
- expect: {plants: {Trust: [25]}, market: [20, 21, 24, 26, 29, 30, 31, 32]}
