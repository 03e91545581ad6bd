format: 1
name: One house a round can be pulled down
ruleset: recharged/germany
modules: [../demolition.yaml]
players: [Ann, Bob, Cy]
given: {step: 3, phase: build, turn: Ann, cities: {Ann: [Essen, Kiel, Köln]}}
play:
  - Ann: do demolish Kiel
  - expect: {cities: {Ann: [Essen, Köln]}, money: {Ann: 55}}
  - refuse: {Ann: do demolish Köln}
