format: 1
name: Classic has no discount token
ruleset: classic/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, money: {Ann: 60, Bob: 60, Cy: 60}, market: [20, 21, 24, 25, 26, 29, 30, 31]}
play:
- expect: {discount: null}
- refuse: {Ann: offer 20 19}
