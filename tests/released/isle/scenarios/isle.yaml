format: 1
name: The second visit buys one dearer token
ruleset: ../ruleset.yaml
players: [Ann, Bob]
given: {round: 2, phase: actions, turn: Ann, plants: {Ann: [43]}, fuel_market: {coal: 24}, money: {Ann: 10}}
play:
  - Ann: buy coal
  - expect: {money: {Ann: 8}, turn: Bob, phase: actions, order: [Ann, Bob, The Crown]}
---
format: 1
name: A plant from the spreadsheet runs
ruleset: ../ruleset.yaml
players: [Ann, Bob]
given: {phase: bureaucracy, turn: Ann, plants: {Ann: [5, 45]}, fuel: {Ann: {coal: 2, oil: 1}}, cities: {Ann: [Łeba]}, ran: [45]}
play:
  - refuse: {Ann: run 45}
  - Ann: run 5 coal oil
  - expect: {ran: [45, 5], fuel: {Ann: {coal: 1}}}
