format: 1
name: The Speculator drives a big plant up by 3
ruleset: recharged/germany
modules: [../speculator.yaml]
players: [Ann, Bob, Cy]
given: {round: 7, phase: auction, turn: Bob, waiting: [Bob, Cy], market: [30, 31, 32, 33, 34, 35, 36, 37]}
play:
  - Bob: offer 31 31
  - Cy: pass
  - expect: {turn: Bob, legal: [bid 33..50, pass]}
  - Bob: bid 34
  - expect: {plants: {Bob: [31]}, money: {Bob: 16}}
