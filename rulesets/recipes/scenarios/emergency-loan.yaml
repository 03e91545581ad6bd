format: 1
name: A loan brings 15, and costs 2 of the next income
ruleset: recharged/germany
modules: [../emergency-loan.yaml]
players: [Ann, Bob, Cy]
given: {round: 2, phase: resources, order: [Bob, Cy, Ann], money: {Ann: 4}}
play:
  - Ann: choose yes
  - expect: {money: {Ann: 19}, income: {Ann: {0: 8}, Bob: {0: 10}}}
