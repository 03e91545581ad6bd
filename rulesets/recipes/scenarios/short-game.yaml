format: 1
name: The game ends once a network has 12 cities
ruleset: recharged/germany
modules: [../short-game.yaml]
players: [Ann, Bob, Cy]
given: {step: 2, phase: build, turn: Ann, cities: {Ann: 12, Bob: 11}, plants: {Ann: [37], Bob: [44]}}
play:
  - Ann: pass
  - expect: {phase: over, winners: [Bob]}
