format: 1
name: A uranium plant needs a city outside the Republic of Ireland
ruleset: recharged/uk-ireland
players: [Ann, Bob, Cy]
given:
  round: 3
  phase: auction
  market: [10, 11, 17, 19, 20, 21, 23, 24]
  cities: {Ann: [Cork], Bob: [Dublin, Newry]}
play:
  - refuse: {Ann: offer 17 17}
    because: Republic
  - Ann: pass
  - Bob: offer 17 17
  - refuse: {Cy: bid 18}
    because: Republic
---
format: 1
name: Plant 50 is open to a player in the Republic of Ireland
ruleset: recharged/uk-ireland
players: [Ann, Bob, Cy]
given: {round: 9, step: 3, phase: auction, turn: Cy, market: [39, 50], cities: {Cy: [Cork]}}
play:
  - expect: {legal: [offer 50 50, pass]}
---
format: 1
name: The Trust takes a uranium plant from the Republic of Ireland too
ruleset: recharged/uk-ireland
when: {edition: recharged}
players: [Ann, Bob]
given: {round: 3, phase: auction, market: [11, 12, 14, 17, 20, 21, 23, 24], cities: {Trust: [Cork]}}
play:
  - Ann: pass
  - expect: {plants: {Trust: [17]}}
