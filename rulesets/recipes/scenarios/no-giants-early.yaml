format: 1
name: Plant 50 goes straight under the deck
ruleset: recharged/germany
modules: [../no-giants-early.yaml]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, waiting: [Cy], market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [50, 20, 21]}
play:
  - Cy: offer 3 3
  - expect: {market: [4, 5, 6, 7, 8, 9, 10, 20], deck: [21, 50]}
