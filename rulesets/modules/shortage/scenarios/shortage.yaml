format: 1
name: The Shortage takes three of the cheapest fuel, and leaves the game
ruleset: classic/germany
modules: [shortage]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, waiting: [Cy], market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [shortage, 20], fuel_market: {coal: 12, oil: 18, garbage: 6, uranium: 2}}
play:
  - Cy: offer 3 3
  - expect: {fuel_market: {coal: 12, oil: 15, garbage: 6, uranium: 2}, supply: {oil: 9}, piles: {promos_drawn: []}, market: [4, 5, 6, 7, 8, 9, 10, 20]}
---
format: 1
name: The Shortage takes one uranium
ruleset: classic/germany
modules: [shortage]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, waiting: [Cy], market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [shortage, 20], fuel_market: {coal: 3, oil: 3, garbage: 3, uranium: 8}}
play:
  - Cy: offer 3 3
  - expect: {fuel_market: {coal: 3, oil: 3, garbage: 3, uranium: 7}}
---
format: 1
name: Of equally cheap fuels the Shortage takes coal first
ruleset: classic/germany
modules: [shortage]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, waiting: [Cy], market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [shortage, 20], fuel_market: {coal: 16, oil: 18, garbage: 18, uranium: 2}}
play:
  - Cy: offer 3 3
  - expect: {fuel_market: {coal: 13, oil: 18, garbage: 18, uranium: 2}}
---
format: 1
name: Of equally cheap fuels the Shortage takes oil before garbage
ruleset: classic/germany
modules: [shortage]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, waiting: [Cy], market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [shortage, 20], fuel_market: {coal: 6, oil: 16, garbage: 18, uranium: 2}}
play:
  - Cy: offer 3 3
  - expect: {fuel_market: {coal: 6, oil: 13, garbage: 18, uranium: 2}}
---
format: 1
name: Of equally cheap fuels the Shortage takes garbage before uranium
ruleset: classic/germany
modules: [shortage]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, waiting: [Cy], market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [shortage, 20], fuel_market: {coal: 3, oil: 3, garbage: 9, uranium: 7}}
play:
  - Cy: offer 3 3
  - expect: {fuel_market: {coal: 3, oil: 3, garbage: 6, uranium: 7}}
---
format: 1
name: The Shortage passes over what is sold out, and takes what there is
ruleset: classic/germany
modules: [shortage]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, waiting: [Cy], market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [shortage, 20], fuel_market: {coal: 0, oil: 2, garbage: 0, uranium: 2}}
play:
  - Cy: offer 3 3
  - expect: {fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 2}}
---
format: 1
name: Another promotional card can be used beside the Shortage, and sets off nothing of it
ruleset: classic/germany
modules: [shortage, warehouse]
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
name: With two markets the Shortage takes the cheapest tokens of both
ruleset: classic/korea
modules: [shortage]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, waiting: [Cy], market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [shortage, 20], fuel_markets: {north: {coal: [5, 6, 7, 8]}, south: {coal: [1, 2, 8]}}}
play:
  - Cy: offer 3 3
  - expect: {fuel_markets: {north: {coal: [6, 7, 8]}, south: {coal: [8]}}}
---
format: 1
name: The Shortage leaves alone a market that buys
ruleset: classic/australia
modules: [shortage]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, waiting: [Cy], market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [shortage, 20], fuel_markets: {main: {coal: 9, oil: 3, garbage: 3}, export: {uranium: 12}}}
play:
  - Cy: offer 3 3
  - expect: {fuel_markets: {main: {coal: 6}, export: {uranium: 12}}}
