format: 1
name: A sold plant is replaced at once, and the market stays in order
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Bob, money: {Ann: 60, Bob: 60, Cy: 60},
  market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [22, 35]}
play:
- Bob: offer 25 25
- Cy: pass
- expect: {market: [20, 21, 22, 24, 26, 29, 30, 31], deck: [35]}
---
format: 1
name: The buyer pays, and the replacement is drawn, before the scrap (ruling 4)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, waiting: [Ann], money: {Ann: 60}, plants: {Ann: [3, 4, 13]},
  market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Ann: offer 20 20
- expect: {money: {Ann: 40}, plants: {Ann: [3, 4, 13, 20]}, market: [21, 24, 25, 26, 29, 30, 31, 32]}
---
format: 1
name: Buying, scrapping and dumping draw one card between them
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, waiting: [Ann], money: {Ann: 60}, plants: {Ann: [5, 12, 13]},
  fuel: {Ann: {coal: 3, oil: 2}}, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Ann: offer 24 24
- Ann: scrap 12
- Ann: dump oil
- expect: {deck: [35, 36]}
