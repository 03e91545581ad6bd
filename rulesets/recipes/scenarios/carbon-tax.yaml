format: 1
name: In Step 3 coal costs 2 more, and garbage does not
ruleset: recharged/germany
modules: [../carbon-tax.yaml]
players: [Ann, Bob, Cy]
given: {step: 3, phase: resources, turn: Ann, plants: {Ann: [4, 6]}, fuel_market: {coal: 24, garbage: 24}}
play:
  - expect: {cost: {buy coal: 3, buy garbage: 1}}
