format: 1
name: Four cities behind gets the grant, and three does not
ruleset: recharged/germany
modules: [../catch-up.yaml]
players: [Ann, Bob, Cy]
given: {round: 4, cities: {Ann: 6, Bob: 3, Cy: 2}, money: {Ann: 20, Bob: 20, Cy: 20}}
play:
  - expect: {money: {Ann: 20, Bob: 20, Cy: 30}}
