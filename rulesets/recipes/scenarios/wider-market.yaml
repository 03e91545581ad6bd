format: 1
name: In round 6 the lowest plant leaves, and five are then on offer
ruleset: recharged/germany
modules: [../wider-market.yaml]
players: [Ann, Bob, Cy]
given: {round: 6, phase: bureaucracy, turn: Cy, waiting: [Cy], market: [20, 21, 22, 23, 24, 25, 26, 27], deck: [30, 31]}
play:
  - Cy: pass
  - expect: {available: [21, 22, 23, 24, 25], deck: [31]}
