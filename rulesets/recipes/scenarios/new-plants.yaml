format: 1
name: Plant 48 powers 7 cities on oil and garbage, and plant 50 powers 5
ruleset: recharged/germany
modules: [../new-plants.yaml]
players: [Ann, Bob, Cy]
given: {step: 3, phase: bureaucracy, turn: Ann, cities: {Ann: 13}, plants: {Ann: [48, 50]}, money: {Ann: 0},
  fuel: {Ann: {oil: 1, garbage: 1}}}
play:
  - Ann: run 48 oil garbage
  - Ann: run 50
  - Ann: pass
  # 12 cities pay 118.
  - expect: {money: {Ann: 118}}
