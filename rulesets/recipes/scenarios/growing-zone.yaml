format: 1
name: The last player opens a fourth region in round 8
ruleset: recharged/germany
modules: [../growing-zone.yaml]
players: [Ann, Bob, Cy]
given: {round: 7, phase: bureaucracy, turn: Cy, waiting: [Cy], regions: [north-west, north-east, east], cities: {Ann: [Kiel, Hamburg], Bob: [Berlin]}}
play:
  - Cy: pass
  - Cy: choose west
  - expect: {regions: [north-west, north-east, east, west]}
