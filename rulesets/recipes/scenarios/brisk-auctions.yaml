format: 1
name: A bid of 30 must be raised to 35
ruleset: recharged/germany
modules: [../brisk-auctions.yaml]
players: [Ann, Bob, Cy]
given: {round: 5, phase: auction, turn: Ann, market: [20, 25, 30, 31, 32, 33, 34, 35]}
play:
  - Ann: offer 30 30
  - expect: {legal: [bid 35..50, pass]}
