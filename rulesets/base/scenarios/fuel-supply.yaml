# How tokens pass between the players, the supply and the one fuel market.
format: 1
name: Burnt fuel goes to the supply, not the market
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Ann, plants: {Ann: [3]}, fuel: {Ann: {oil: 4}}, fuel_market: {oil: 20}}
play:
- Ann: run 3
- expect: {fuel: {Ann: {oil: 2}}, fuel_market: {oil: 20}, supply: {oil: 2}}
---
format: 1
name: Fuel lost in a scrap goes to the supply, not the market (ruling 5)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, waiting: [Ann], money: {Ann: 60}, plants: {Ann: [3, 4, 13]},
  fuel: {Ann: {oil: 4}}, fuel_market: {oil: 20}, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Ann: offer 20 20
- Ann: scrap 3
- expect: {fuel_market: {oil: 20}, supply: {oil: 4}}
---
format: 1
name: A refill takes the dearest empty space, and stops when the supply runs out
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Cy, plants: {Ann: [3, 7, 32], Bob: [35, 40]}, fuel: {Ann: {oil: 16}, Bob: {oil: 5}},
  fuel_market: {oil: [2, 8]}}
play:
- Cy: pass
- expect: {fuel_markets: {main: {oil: [2, 8, 8]}}, supply: {oil: 0}}
