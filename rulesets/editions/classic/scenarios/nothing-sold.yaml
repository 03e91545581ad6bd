format: 1
name: If no plant is sold, the lowest is replaced
ruleset: classic/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Ann: pass
- Bob: pass
- Cy: pass
- expect: {market: [21, 24, 25, 26, 29, 30, 31, 32]}
---
format: 1
name: One sale in the round keeps the lowest plant in the market
ruleset: classic/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, money: {Ann: 60, Bob: 60, Cy: 60}, market: [20, 21, 24, 25, 26, 29, 30, 31],
  deck: [32, 35, 36]}
play:
- Ann: offer 21 21
- Bob: pass
- Cy: pass
- Bob: pass
- Cy: pass
- expect: {market: [20, 24, 25, 26, 29, 30, 31, 32]}
---
format: 1
name: Last round's sale does not keep the lowest plant in the market
ruleset: classic/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: bureaucracy, turn: Cy, plant_sold: true, market: [20, 21, 24, 25], deck: []}
play:
- Cy: pass
- expect: {round: 3, plant_sold: false}
---
format: 1
name: The Step 3 card drawn because nothing was sold starts Step 3 with phase 3 (ruling 8)
ruleset: classic/germany
players: [Ann, Bob, Cy]
given: {step: 2, round: 2, phase: auction, turn: Cy, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [step3, 40]}
play:
- Cy: pass
- expect: {phase: resources, step: 3, market: [24, 25, 26, 29, 30, 31]}
