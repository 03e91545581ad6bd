format: 1
name: Paris is three cities, joined for nothing, and each house there pays its own slot
ruleset: recharged/france
players: [Ann, Bob, Cy]
given: {round: 2, phase: build, cities: {Cy: [Paris 1]}}
play:
  - Cy: build Paris 2
  - Cy: build Paris 3
  - expect: {money: {Cy: 30}, cities: {Cy: 3}}
