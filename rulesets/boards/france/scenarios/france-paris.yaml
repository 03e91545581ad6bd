format: 1
name: Paris is three cities, joined for nothing, and each house there pays its own slot
ruleset: recharged/france
players: [Ann, Bob, Cy]
given: {phase: build}
play:
  - Cy: build Paris 1
  - Cy: build Paris 2
  - Cy: build Paris 3
  - expect: {money: {Cy: 20}, cities: {Cy: 3}}
