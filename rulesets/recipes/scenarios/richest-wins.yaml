format: 1
name: 21 more money beats one more city powered
ruleset: recharged/germany
modules: [../richest-wins.yaml]
players: [Ann, Bob, Cy]
given: {step: 3, phase: build, turn: Ann, cities: {Ann: 17, Bob: 5}, plants: {Ann: [44], Bob: [37]},
  money: {Ann: 0, Bob: 21}}
play:
  - Ann: pass
  - expect: {powered: {Ann: 5, Bob: 4}, winners: [Bob]}
