format: 1
name: In Step 3 a fourth plant needs no scrapping
ruleset: recharged/germany
modules: [../fourth-plant.yaml]
players: [Ann, Bob, Cy]
given: {round: 9, step: 3, phase: auction, turn: Cy, market: [30, 31, 32, 33, 34, 35], plants: {Cy: [20, 21, 22]}}
play:
  - Cy: offer 30 30
  - expect: {phase: resources, plants: {Cy: [20, 21, 22, 30]}}
