format: 1
name: Plant 7 comes with 3 oil
ruleset: recharged/germany
modules: [../starting-fuel.yaml]
players: [Ann, Bob, Cy]
given: {phase: auction, turn: Cy, market: [3, 4, 6, 7, 8, 9, 10, 11]}
play:
  - Cy: offer 7 7
  - expect: {fuel: {Cy: {oil: 3}}}
