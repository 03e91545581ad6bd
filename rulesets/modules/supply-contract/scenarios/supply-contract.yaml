format: 1
name: The Supply Contract is auctioned, takes no place, and leaves the order in force alone
ruleset: classic/germany
modules: [supply-contract]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, waiting: [Cy], market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [supply_contract, 20], plants: {Ann: [11, 12, 13]}}
play:
  - Cy: offer 3 3
  - Ann: bid 10
  - Bob: pass
  - Cy: pass
  - expect: {hands: {Ann: [supply_contract]}, money: {Ann: 40}, plants: {Ann: [11, 12, 13]}, order: [Ann, Bob, Cy], phase: resources}
---
format: 1
name: The Supply Contract's owner may move back one place
ruleset: classic/germany
modules: [supply-contract]
players: [Ann, Bob, Cy]
given: {round: 2, plants: {Ann: [13], Bob: [12], Cy: [11]}, hands: {Ann: [supply_contract]}}
play:
  - Ann: choose yes
  - expect: {order: [Bob, Ann, Cy], turn: Bob, hands: {Ann: [supply_contract]}}
---
format: 1
name: The Supply Contract's owner is asked at round 1's second ordering, and may stay
ruleset: classic/germany
modules: [supply-contract]
players: [Ann, Bob, Cy]
given: {round: 1, phase: auction, turn: Cy, waiting: [Cy], market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [20], plants: {Ann: [13], Bob: [12]}, hands: {Bob: [supply_contract]}}
play:
  - Cy: offer 3 3
  - Bob: choose no
  - expect: {order: [Ann, Bob, Cy]}
---
format: 1
name: The Supply Contract's owner is not asked when last
ruleset: classic/germany
modules: [supply-contract]
players: [Ann, Bob, Cy]
given: {round: 2, plants: {Ann: [13], Bob: [12], Cy: [11]}, hands: {Cy: [supply_contract]}}
play:
  - expect: {phase: auction, turn: Ann}
---
format: 1
name: The Supply Contract leaves the Trust in its place
ruleset: recharged/germany
modules: [supply-contract]
when: {edition: recharged}
players: [Ann, Bob]
given: {round: 2, plants: {Ann: [23], Bob: [22]}, hands: {Ann: [supply_contract]}}
play:
  - Ann: choose yes
  - expect: {order: [Bob, Trust, Ann]}
---
format: 1
name: Another promotional card can be used beside the Supply Contract, and sets off nothing of it
ruleset: classic/germany
modules: [supply-contract, warehouse]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, market: [3, 4, 5, 6, 7, 8, 9, 10], turn: Cy, waiting: [Cy], deck: [warehouse, 20, step3], plants: {Ann: [13]}}
play:
  - Cy: offer 3 3
  - Ann: bid 10
  - Bob: pass
  - Cy: pass
  - expect: {phase: resources, hands: {Ann: [warehouse]}, fuel_market: {coal: 24}}
---
format: 1
name: The Supply Contract cannot be had for 9
ruleset: classic/germany
modules: [supply-contract]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, waiting: [Cy], market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [supply_contract, 20]}
play:
  - Cy: offer 3 3
  - refuse: {Ann: bid 9}
  - Ann: bid 10
