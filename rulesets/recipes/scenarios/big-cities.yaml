format: 1
name: A second player can start in Berlin in Step 1
ruleset: recharged/germany
modules: [../big-cities.yaml]
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, regions: [north-east, north-west, east], cities: {Bob: [Berlin]}}
play:
  - Ann: build Berlin
  - expect: {money: {Ann: 35}}
