format: 1
name: Two wind plants add 6 to the income
ruleset: recharged/germany
modules: [../green-subsidy.yaml]
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Ann, cities: {Ann: 2}, plants: {Ann: [4, 13, 18]}, money: {Ann: 0}}
play:
  - Ann: run 18
  - Ann: pass
  # 2 cities pay 33.
  - expect: {money: {Ann: 39}}
