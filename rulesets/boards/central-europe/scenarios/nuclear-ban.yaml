format: 1
name: A player with no house cannot offer a uranium plant (ruling 19)
ruleset: recharged/central-europe
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, money: {Ann: 60, Bob: 60, Cy: 60}, market: [20, 23]}
play:
- expect: {legal: [offer 20 20..60, pass]}
---
format: 1
name: Houses in Austria or Poland do not allow offering or bidding on a uranium plant (ruling 19)
ruleset: recharged/central-europe
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, money: {Ann: 60, Bob: 60, Cy: 60}, market: [20, 23],
  regions: [austria, czechia, west-poland, east-poland],
  cities: {Ann: [Linz, Gdańsk, Lublin], Bob: [Praha], Cy: [Graz]}}
play:
- refuse: {Ann: offer 23 23}
- Ann: pass
- Bob: offer 23 23
- refuse: {Cy: bid 24}
---
format: 1
name: One house in Czechia, Hungary or Slovakia allows offering and bidding on a uranium plant (ruling 19)
ruleset: recharged/central-europe
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, money: {Ann: 60, Bob: 60, Cy: 60}, market: [20, 23],
  regions: [austria, czechia, hungary, slovakia], cities: {Ann: [Linz, Praha], Bob: [Pécs], Cy: [Poprad]}}
play:
- Ann: offer 23 23
- Bob: bid 24
- Cy: bid 25
- Ann: pass
- Bob: pass
- expect: {plants: {Cy: [23]}}
---
format: 1
name: A barred bidder is still asked, and can only pass (ruling 3)
ruleset: recharged/central-europe
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, money: {Ann: 60, Bob: 60, Cy: 60}, market: [20, 23],
  regions: [austria, czechia, slovakia], cities: {Ann: [Praha]}}
play:
- Ann: offer 23 23
- expect: {turn: Bob, legal: [pass]}
---
format: 1
name: Fusion is not nuclear (ruling 19)
ruleset: recharged/central-europe
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, waiting: [Ann], money: {Ann: 60}, market: [46, 50], deck: []}
play:
- Ann: offer 50 50
- expect: {plants: {Ann: [50]}}
---
format: 1
name: A uranium plant that a player owns powers cities in any country
ruleset: recharged/central-europe
players: [Ann, Bob, Cy]
given: {regions: [austria, czechia, slovakia], cities: {Ann: [Linz, Graz]}, phase: bureaucracy, turn: Ann,
  plants: {Ann: [11]}, fuel: {Ann: {uranium: 1}}}
play:
- expect: {legal: [run 11, pass], powered: {Ann: 2}}
