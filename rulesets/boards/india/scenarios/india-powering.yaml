format: 1
name: In India each garbage plant burns one token more, and stores what it always did
ruleset: recharged/india
players: [Ann, Bob, Cy]
play:
  - expect:
      fuel_needed: {Ann: {6: 2, 14: 3, 19: 3, 24: 3, 30: 4, 38: 4, 4: 2, 17: 1}}
      plant_storage: {Ann: {6: 2, 14: 4, 19: 4, 24: 4, 30: 6, 38: 6}}
---
format: 1
name: In India plant 6 runs on two garbage tokens, and plant 14 not
ruleset: recharged/india
players: [Ann, Bob, Cy]
given:
  phase: bureaucracy
  plants: {Ann: [6, 14]}
  fuel: {Ann: {garbage: 2}}
  cities: {Ann: 3}
play:
  - expect: {legal: [run 6]}
  - Ann: run 6
  - expect: {fuel: {Ann: {}}}
---
format: 1
name: In India a player cannot pass, or waste fuel, while they could power more cities
ruleset: recharged/india
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, plants: {Ann: [4, 10]}, fuel: {Ann: {coal: 2}}, cities: {Ann: 2}}
play:
  - refuse: {Ann: pass}
    because: as many
  - refuse: {Ann: run 4}
    because: as many
  - Ann: run 10
  - Ann: pass
  - expect: {money: {Ann: 83}}
---
format: 1
name: In India a hybrid cannot burn the coal that another plant needs
ruleset: recharged/india
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, plants: {Ann: [5, 10]}, fuel: {Ann: {coal: 2, oil: 2}}, cities: {Ann: 3}}
play:
  - expect: {legal: [run 5 oil oil, run 10]}
  - Ann: run 10
  - expect: {legal: [run 5 oil oil]}
---
format: 1
name: In India a player chooses which plants power their cities
ruleset: recharged/india
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, plants: {Ann: [10, 18]}, fuel: {Ann: {coal: 2}}, cities: {Ann: 2}}
play:
  - expect: {legal: [run 10, run 18]}
  - Ann: run 18
  - expect: {legal: [run 10, pass]}
