format: 1
name: The Trust takes the market's cheapest tokens, as far as they last (ruling 24)
ruleset: recharged/germany
players: [Ann, Bob]
given: {phase: resources, plants: {Trust: [20, 35]}, fuel_market: {coal: [2, 3], oil: [2, 3]}}
play:
- Bob: pass
- expect: {fuel: {Trust: {coal: 2, oil: 1}}, fuel_markets: {main: {coal: [], oil: [3]}}}
---
format: 1
name: The Trust fuels its plants in ascending number, and a hybrid takes oil once coal has run out (ruling 24)
ruleset: recharged/germany
players: [Ann, Bob]
given: {phase: resources, plants: {Trust: [4, 5]}, fuel_market: {coal: [2, 3], oil: 24}}
play:
- Bob: pass
- expect: {fuel: {Trust: {coal: 2, oil: 2}}}
---
format: 1
name: The Trust's hybrid takes coal once oil has run out (ruling 24)
ruleset: recharged/germany
players: [Ann, Bob]
given: {phase: resources, plants: {Trust: [46]}, fuel_market: {coal: 24, oil: 0}}
play:
- Bob: pass
- expect: {fuel: {Trust: {coal: 3}}}
---
format: 1
name: The Trust's fuel is back in the supply in time for the refill (ruling 24)
ruleset: recharged/germany
players: [Ann, Bob]
given: {phase: bureaucracy, plants: {Trust: [35]}, fuel: {Trust: {oil: 1}}, fuel_market: {oil: 23}}
play:
- Ann: pass
- Bob: pass
- expect: {fuel_market: {oil: 24}}
