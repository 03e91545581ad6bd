format: 1
name: A sixth city removes plant 6 from the market, but no plant that a player owns (rulebook example)
ruleset: classic/germany
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, regions: [west, north-west, south-west], money: {Ann: 20},
  cities: {Ann: [Essen, Münster, Dortmund, Köln, Aachen]}, plants: {Ann: [3, 4, 5]},
  market: [6, 7, 8, 9, 10, 11, 12, 13], deck: [32, 35, 36]}
play:
- Ann: build Duisburg
- expect: {market: [7, 8, 9, 10, 11, 12, 13, 32], plants: {Ann: [3, 4, 5]}}
---
format: 1
name: The minimum rule applies after every draw, until it holds (ruling 7)
ruleset: classic/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, waiting: [Ann], money: {Ann: 60}, cities: {Bob: 6},
  market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [6, 3, 7, 32]}
play:
- Ann: offer 20 20
- expect: {market: [7, 21, 24, 25, 26, 29, 30, 31], deck: [32]}
---
format: 1
name: The minimum rule takes the deck's last card too (ruling 7)
ruleset: classic/germany
players: [Ann, Bob, Cy]
given: {step: 3, round: 2, phase: auction, turn: Ann, waiting: [Ann], money: {Ann: 60}, cities: {Bob: 6},
  market: [20, 21], deck: [5]}
play:
- Ann: offer 20 20
- expect: {market: [21], deck: []}
---
format: 1
name: The minimum rule clears every low plant, even with nothing left to draw (ruling 7)
ruleset: classic/germany
players: [Ann, Bob, Cy]
given: {step: 3, phase: build, turn: Ann, regions: [west, north-west, south-west], money: {Ann: 20},
  cities: {Ann: [Essen, Münster, Dortmund, Köln]}, market: [3, 4, 5, 20], deck: []}
play:
- Ann: build Duisburg
- expect: {market: [20]}
---
format: 1
name: The minimum rule never removes the Step 3 card (ruling 7)
ruleset: classic/germany
players: [Ann, Bob, Cy]
given: {step: 2, round: 2, phase: auction, turn: Bob, money: {Ann: 60, Bob: 60, Cy: 60}, cities: {Ann: 6}, market: [20],
  deck: [step3, 5]}
play:
- Bob: offer 20 20
- Cy: pass
- expect: {market: [step3], deck: [5]}
---
format: 1
name: The minimum rule replaces one plant before it looks at the next (ruling 7)
ruleset: classic/germany
players: [Ann, Bob, Cy]
given: {step: 2, phase: build, turn: Ann, regions: [west, north-west, south-west], money: {Ann: 20},
  cities: {Ann: [Essen, Münster, Dortmund]}, market: [3, 4, 20, 21, 24, 25, 26, 29], deck: [step3, 40]}
play:
- Ann: build Duisburg
- expect: {market: [20, 21, 24, 25, 26, 29], deck: [40]}
---
format: 1
name: After the Step 3 card is drawn in phase 4, building goes on under Step 2 (ruling 10)
ruleset: classic/germany
players: [Ann, Bob, Cy]
given: {step: 2, phase: build, turn: Ann, regions: [west, north-west, south-west], money: {Ann: 99},
  houses: {Köln: [Bob, Cy]}, cities: {Ann: [Essen, Münster]}, market: [3, 20, 21, 24, 25, 26, 29, 30],
  deck: [step3, 40]}
play:
- Ann: build Duisburg
- expect: {step: 2, market: [21, 24, 25, 26, 29, 30]}
- refuse: {Ann: build Köln}
- Ann: pass
- expect: {phase: bureaucracy, step: 3}
---
format: 1
name: If phase 4 of Step 1 draws the Step 3 card, it ends in Step 1, and Step 2's replacement follows (ruling 11)
ruleset: classic/germany
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, regions: [west, north-west, south-west], money: {Ann: 99},
  cities: {Ann: [Essen, Münster]}, market: [3, 20, 21, 24, 25, 26, 29, 30], deck: [step3, 40]}
play:
- Ann: build Duisburg
- expect: {step: 1, market: [21, 24, 25, 26, 29, 30]}
- Ann: pass
- expect: {phase: bureaucracy, step: 3, market: [24, 25, 26, 29, 30, 40]}
---
format: 1
name: Step 3 does not begin if its card is drawn in the last phase 4 (ruling 15)
ruleset: classic/germany
players: [Ann, Bob, Cy]
given: {step: 2, phase: build, turn: Ann, regions: [west, north-west, south-west], money: {Ann: 99},
  houses: {Essen: [Bob]}, cities: {Ann: 16}, market: [17, 20, 21, 24, 25, 26, 29, 30], deck: [step3, 40]}
play:
- Ann: build Essen
- Ann: pass
- expect: {phase: over, step: 2, market: [21, 24, 25, 26, 29, 30]}
