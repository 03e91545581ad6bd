format: 1
name: Round 10 is the last
ruleset: recharged/germany
modules: [../round-limit.yaml]
players: [Ann, Bob, Cy]
given: {round: 10, phase: build, turn: Ann, cities: {Ann: 3, Bob: 2}, plants: {Ann: [13], Bob: [18]}}
play:
  - Ann: pass
  - expect: {phase: over, winners: [Bob]}
