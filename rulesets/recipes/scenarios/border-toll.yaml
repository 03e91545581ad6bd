format: 1
name: From Kassel, the link to Hannover crosses a border and that to Osnabrück does not
ruleset: recharged/germany
modules: [../border-toll.yaml]
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, regions: [west, north-west, south-west], cities: {Ann: [Kassel]}}
play:
  # The links cost 15 and 20, and a slot 10.
  - expect: {cost: {build Hannover: 28, build Osnabrück: 30}}
