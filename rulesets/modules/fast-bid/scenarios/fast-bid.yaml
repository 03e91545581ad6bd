format: 1
name: An offer names only the plant, and the offerer must bid
ruleset: classic/germany
modules: [fast-bid]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, market: [20, 21, 22, 23, 24, 25, 26, 27], deck: [30, 31], money: {Ann: 22, Bob: 21, Cy: 19}}
play:
  - expect: {legal: [offer 20 20, offer 21 21, offer 22 22, pass]}
  - Ann: offer 20 20
  - expect: {legal: [choose 20, choose 21, choose 22]}
  - Ann: choose 20
  - expect: {legal: [choose 20, choose 21, pass]}
  - Bob: pass
  - expect: {turn: Cy, legal: [pass]}
---
format: 1
name: With nobody else left, the offerer buys at the least with no sealed bid
ruleset: classic/germany
modules: [fast-bid]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, market: [20, 21, 22, 23, 24, 25, 26, 27], deck: [30, 31], waiting: [Ann]}
play:
  - Ann: offer 20 20
  - expect: {money: {Ann: 30}, phase: resources}
---
format: 1
name: The discounted plant's sealed bids start at 1
ruleset: recharged/germany
modules: [fast-bid]
when: {edition: recharged}
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, market: [20, 21, 22, 23, 24, 25, 26, 27], deck: [30, 31], discount: 20}
play:
  - Ann: offer 20 1
  - Ann: choose 1
  - Bob: pass
  - Cy: pass
  - expect: {money: {Ann: 49}}
---
format: 1
name: A player whom the board bars can only pass on a sealed bid
ruleset: classic/central-europe
modules: [fast-bid]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, market: [20, 21, 22, 23, 24, 25, 26, 27], deck: [30, 31], cities: {Ann: [Budapest]}}
play:
  - Ann: offer 23 23
  - Ann: choose 23
  - expect: {turn: Bob, legal: [pass]}
---
format: 1
name: Sealed bids of 31, pass and pass sell to Ann for 20
ruleset: classic/germany
modules: [fast-bid]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, market: [20, 21, 22, 23, 24, 25, 26, 27], deck: [30, 31]}
play:
  - Ann: offer 20 20
  - Ann: choose 31
  - Bob: pass
  - Cy: pass
  - expect: {plants: {Ann: [20]}, money: {Ann: 30}}
---
format: 1
name: Sealed bids of 25, 22 and pass sell to Ann for 22
ruleset: classic/germany
modules: [fast-bid]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, market: [20, 21, 22, 23, 24, 25, 26, 27], deck: [30, 31]}
play:
  - Ann: offer 20 20
  - Ann: choose 25
  - Bob: choose 22
  - Cy: pass
  - expect: {plants: {Ann: [20]}, money: {Ann: 28}}
---
format: 1
name: Sealed bids of 22, 30 and 22 sell to Bob for 23
ruleset: classic/germany
modules: [fast-bid]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, market: [20, 21, 22, 23, 24, 25, 26, 27], deck: [30, 31]}
play:
  - Ann: offer 20 20
  - Ann: choose 22
  - Bob: choose 30
  - Cy: choose 22
  - expect: {plants: {Bob: [20]}, money: {Bob: 27}}
---
format: 1
name: Sealed bids of 20, 30 and 25 sell to Bob for 25
ruleset: classic/germany
modules: [fast-bid]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, market: [20, 21, 22, 23, 24, 25, 26, 27], deck: [30, 31]}
play:
  - Ann: offer 20 20
  - Ann: choose 20
  - Bob: choose 30
  - Cy: choose 25
  - expect: {plants: {Bob: [20]}, money: {Bob: 25}}
---
format: 1
name: Sealed bids of 20, 25 and 25 sell to Bob for 25
ruleset: classic/germany
modules: [fast-bid]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, market: [20, 21, 22, 23, 24, 25, 26, 27], deck: [30, 31]}
play:
  - Ann: offer 20 20
  - Ann: choose 20
  - Bob: choose 25
  - Cy: choose 25
  - expect: {plants: {Bob: [20]}, money: {Bob: 25}}
---
format: 1
name: Losing a sealed bid keeps a player in the phase, and the winner scraps as usual
ruleset: classic/germany
modules: [fast-bid]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, market: [20, 21, 22, 23, 24, 25, 26, 27], deck: [30, 31], plants: {Bob: [3, 4, 5]}}
play:
  - Ann: offer 20 20
  - Ann: choose 20
  - Bob: choose 30
  - Cy: pass
  - Bob: scrap 3
  - expect: {turn: Ann, waiting: [Ann, Cy], plants: {Bob: [4, 5, 20]}}
---
format: 1
name: An auction for a card stays open beside sealed bids
ruleset: classic/germany
modules: [fast-bid, warehouse]
players: [Ann, Bob, Cy]
given: {round: 2, phase: bureaucracy, turn: Cy, waiting: [Cy], deck: [warehouse, 20]}
play:
  - Cy: pass
  - Ann: bid 12
  - expect: {turn: Bob, legal: [bid 13..50, pass]}
---
format: 1
name: The last two players bid in secret too, and a pass is no bid
ruleset: classic/germany
modules: [fast-bid]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, market: [20, 21, 22, 23, 24, 25, 26, 27], deck: [30, 31], waiting: [Ann, Bob], sealed_bid: {Bob: 40}}
play:
  - expect: {sealed_bid: {Ann: 0}}
  - Ann: offer 20 20
  - Ann: choose 25
  - Bob: pass
  - expect: {plants: {Ann: [20]}, money: {Ann: 30, Bob: 50}}
---
format: 1
name: An automatic bidder's sealed bid is its limit, which sets the price
ruleset: recharged/germany
modules: [fast-bid, ../../../recipes/speculator.yaml]
players: [Ann, Bob, Cy]
given: {round: 7, phase: auction, turn: Bob, waiting: [Bob, Cy], market: [30, 31, 32, 33, 34, 35, 36, 37]}
play:
  - Bob: offer 31 31
  - Bob: choose 40
  - Cy: pass
  - expect: {plants: {Bob: [31]}, money: {Bob: 16}}
---
format: 1
name: The last player must still beat an automatic bidder
ruleset: recharged/germany
modules: [fast-bid, ../../../recipes/speculator.yaml]
players: [Ann, Bob, Cy]
given: {round: 7, phase: auction, turn: Bob, waiting: [Bob], market: [30, 31, 32, 33, 34, 35, 36, 37]}
play:
  - Bob: offer 31 31
  - Bob: choose 33
  - expect: {plants: {Bob: []}, money: {Bob: 50}}
---
format: 1
name: An automatic bidder whose limit is too low names no sum
ruleset: recharged/germany
modules: [fast-bid, ../../../recipes/speculator.yaml]
players: [Ann, Bob, Cy]
given: {round: 7, phase: auction, turn: Bob, waiting: [Bob], market: [30, 31, 32, 33, 34, 35, 36, 37]}
play:
  - Bob: offer 33 33
  - Bob: choose 40
  - expect: {plants: {Bob: [33]}, money: {Bob: 17}}
