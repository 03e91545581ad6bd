format: 1
name: A player whose cities are all in Portugal can neither offer nor bid on a uranium plant
ruleset: recharged/spain-portugal
players: [Ann, Bob, Cy]
given:
  round: 3
  phase: auction
  market: [11, 12, 17, 19, 20, 21, 23, 24]
  cities: {Ann: [Lisboa, Porto], Bob: [Madrid], Cy: [Faro]}
play:
  - refuse: {Ann: offer 17 17}
    because: Portugal
  - Ann: pass
  - Bob: offer 17 17
  - refuse: {Cy: bid 18}
    because: Portugal
  - expect: {turn: Cy, legal: [pass]}
---
format: 1
name: One city in Spain lifts the ban on uranium plants, and a player with no city is not barred
ruleset: recharged/spain-portugal
players: [Ann, Bob, Cy]
given: {round: 3, phase: auction, market: [11, 12, 17, 19, 20, 21, 23, 24], cities: {Ann: [Faro, Huelva]}}
play:
  - Ann: offer 17 17
  - Bob: bid 18
  - Cy: pass
  - Ann: bid 19
  - Bob: pass
  - expect: {plants: {Ann: [17]}}
---
format: 1
name: A player whose cities are all in Portugal may buy plant 50
ruleset: recharged/spain-portugal
players: [Ann, Bob, Cy]
given: {round: 9, step: 3, phase: auction, turn: Cy, market: [39, 50], cities: {Cy: [Lisboa]}}
play:
  - expect: {legal: [offer 50 50, pass]}
---
format: 1
name: The Trust takes a uranium plant even if its cities are all in Portugal
ruleset: recharged/spain-portugal
when: {edition: recharged}
players: [Ann, Bob]
given: {round: 3, phase: auction, market: [11, 12, 14, 17, 20, 21, 23, 24], cities: {Trust: [Lisboa, Porto]}}
play:
  - Ann: pass
  - expect: {plants: {Trust: [17]}}
