format: 1
name: The Trust is second in the player order, whoever leads
ruleset: recharged/germany
players: [Ann, Bob]
given: {round: 2, phase: player_order, cities: {Bob: 1, Trust: 6}, plants: {Trust: [50]}}
play:
- expect: {order: [Bob, Trust, Ann]}
---
format: 1
name: The Trust's houses do not start Step 2
ruleset: recharged/germany
players: [Ann, Bob]
given: {phase: build, turn: Ann, cities: {Trust: 12}}
play:
- Ann: pass
- expect: {phase: bureaucracy, step: 1}
---
format: 1
name: The Trust cannot win
ruleset: recharged/germany
players: [Ann, Bob]
given: {step: 3, phase: build, turn: Ann, cities: {Ann: 21, Trust: 6}, plants: {Ann: [13], Trust: [50]}}
play:
- Ann: pass
- expect: {winners: [Ann]}
