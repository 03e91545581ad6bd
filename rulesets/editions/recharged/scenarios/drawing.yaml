format: 1
name: Recharged has no minimum rule
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, waiting: [Ann], money: {Ann: 60}, cities: {Bob: 6},
  market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [5, 32]}
play:
- Ann: offer 20 20
- expect: {market: [5, 21, 24, 25, 26, 29, 30, 31]}
