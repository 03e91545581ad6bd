format: 1
name: The Warehouse is auctioned from 10, and takes no place
ruleset: classic/germany
modules: [warehouse]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, waiting: [Cy], market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [warehouse, 20], plants: {Ann: [11, 12, 13]}}
play:
  - Cy: offer 3 3
  - refuse: {Ann: bid 9}
  - Ann: bid 10
  - Bob: pass
  - Cy: pass
  - expect: {hands: {Ann: [warehouse]}, plants: {Ann: [11, 12, 13]}, phase: resources}
---
format: 1
name: The Warehouse stores three tokens that its owner's plants burn
ruleset: classic/germany
modules: [warehouse]
players: [Ann, Bob, Cy]
given: {phase: resources, turn: Ann, plants: {Ann: [4, 9]}, hands: {Ann: [warehouse]}, fuel: {Ann: {coal: 4, oil: 2}}}
play:
  - refuse: {Ann: buy garbage}
    because: no room
  - refuse: {Ann: buy coal 4}
  - Ann: buy coal 2
  - Ann: buy oil
  - expect: {legal: [pass]}
---
format: 1
name: After a scrap the Warehouse keeps only what a plant still burns
ruleset: classic/germany
modules: [warehouse]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, waiting: [Cy], market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [20], plants: {Cy: [11, 13, 15]}, hands: {Cy: [warehouse]}, fuel: {Cy: {coal: 6, uranium: 3}}}
play:
  - Cy: offer 3 3
  - Cy: scrap 11
  - expect: {fuel: {Cy: {coal: 6}}, hands: {Cy: [warehouse]}}
---
format: 1
name: Another promotional card can be used beside the Warehouse, and sets off nothing of it
ruleset: classic/germany
modules: [warehouse, supply-contract]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, market: [3, 4, 5, 6, 7, 8, 9, 10], turn: Cy, waiting: [Cy], deck: [supply_contract, 20, step3], plants: {Ann: [13]}}
play:
  - Cy: offer 3 3
  - Ann: bid 10
  - Bob: pass
  - Cy: pass
  - expect: {phase: resources, hands: {Ann: [supply_contract]}, fuel_market: {coal: 24}}
