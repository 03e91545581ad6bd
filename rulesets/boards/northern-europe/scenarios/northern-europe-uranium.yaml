format: 1
name: A uranium plant, the new 10 included, needs a city in Sweden, Finland or the Baltic states
ruleset: recharged/northern-europe
players: [Ann, Bob, Cy]
given: {round: 3, phase: auction, market: [8, 9, south_sweden_10, 11], cities: {Ann: [Oslo, Aarhus], Bob: [Malmö]}}
play:
  - refuse: {Ann: offer south_sweden_10 10}
    because: Sweden
  - Ann: pass
  - Bob: offer south_sweden_10 10
  - refuse: {Cy: bid 11}
    because: Sweden
---
format: 1
name: A city in northern Sweden, Finland or the Baltic states lifts the ban
ruleset: recharged/northern-europe
players: [Ann, Bob, Cy]
given: {round: 3, phase: auction, market: [8, 9, 11, 12], cities: {Ann: [Luleå], Bob: [Oulu], Cy: [Tartu]}}
play:
  - Ann: offer 11 11
  - Bob: bid 12
  - Cy: bid 13
---
format: 1
name: The ban goes by the card in play, not by its number
ruleset: recharged/northern-europe
players: [Ann, Bob, Cy]
given: {round: 9, step: 3, phase: auction, turn: Cy, market: [south_sweden_39, finland_44], cities: {Cy: [Oslo]}}
play:
  - expect: {legal: [offer south_sweden_39 39, pass]}
---
format: 1
name: The Trust takes a uranium plant without such a city
ruleset: recharged/northern-europe
when: {edition: recharged}
players: [Ann, Bob]
given: {round: 3, phase: auction, market: [11, 12, 14, 17, 20, 23, 24, 27], cities: {Trust: [Oslo]}}
play:
  - Ann: pass
  - expect: {plants: {Trust: [17]}}
