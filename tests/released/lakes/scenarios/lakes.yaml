format: 1
name: The boat costs its fare, and the depot one price
ruleset: ../ruleset.yaml
players: [Ann, Bob, Cy]
given:
  round: 3
  phase: resources
  turn: Ann
  order: [Ann, Bob, Cy]
  regions: [north, east, far-west]
  houses: {Kelp: [Ann, null], Fir: [Bob, null, null]}
  plants: {Ann: [7, 9]}
  piles: {museum: [3, 4]}
  fuel_markets: {main: {peat: [7, 8]}}
  money: {Ann: 80}
  taxed: {Ann: 2}
play:
  - Ann: buy oil 2 via depot
  - Ann: buy peat
  - expect: {money: {Ann: 61}, fuel_markets: {main: {peat: [8]}}, powered: {Ann: 1}, piles: {museum: [3, 4]}}
  - Ann: pass
  - Cy: pass
  - Bob: pass
  - refuse: {Ann: build Ivy via boat}
  - Ann: build rowan via boat
  - expect: {money: {Ann: 46}, cities: {Ann: 2}, houses: {Rowan: [Ann, null, null]}, fare: {north: 9}}
