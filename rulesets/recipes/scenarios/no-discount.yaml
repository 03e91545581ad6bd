format: 1
name: The lowest plant cannot be had for 1, and goes if everyone passes
ruleset: recharged/germany
modules: [../no-discount.yaml]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [20, 21]}
play:
  - refuse: {Ann: offer 3 1}
  - Ann: pass
  - Bob: pass
  - Cy: pass
  - expect: {market: [4, 5, 6, 7, 8, 9, 10, 20]}
