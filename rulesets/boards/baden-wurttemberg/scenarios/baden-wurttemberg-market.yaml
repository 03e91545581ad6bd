format: 1
name: In Baden-Württemberg two plants leave together when nothing is sold, so a low draw stays
ruleset: recharged/baden-wurttemberg
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, market: [10, 11, 12, 13, 14, 15, 16, 17], deck: [3, 30, 31, step3]}
play:
  - Ann: pass
  - Bob: pass
  - Cy: pass
  - expect: {market: [3, 12, 13, 14, 15, 16, 17, 30], deck: [31, step3]}
---
format: 1
name: In Baden-Württemberg no plant leaves after a sale
ruleset: recharged/baden-wurttemberg
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, market: [10, 11, 12, 13, 14, 15, 16, 17], deck: [30, 31, step3]}
play:
  - Ann: pass
  - Bob: pass
  - Cy: offer 13 13
  - expect: {phase: resources, market: [10, 11, 12, 14, 15, 16, 17, 30]}
---
format: 1
name: In Baden-Württemberg a plant taken by the Trust is no sale
ruleset: recharged/baden-wurttemberg
when: {edition: recharged}
players: [Ann, Bob]
given: {round: 2, phase: auction, market: [10, 11, 12, 13, 14, 15, 16, 17], deck: [30, 31, 32, step3]}
play:
  - Ann: pass
  - Bob: pass
  - expect: {plants: {Trust: [13]}, market: [12, 14, 15, 16, 17, 30, 31, 32]}
---
format: 1
name: In Baden-Württemberg the second draw comes from the shuffled deck if the first is the Step 3 card
ruleset: recharged/baden-wurttemberg
players: [Ann, Bob, Cy]
deal: {shuffles: [[42, 40]]}
given: {round: 9, step: 2, phase: auction, market: [20, 21, 22, 23, 24, 25, 26, 27], deck: [step3, 40, 42]}
play:
  - Ann: pass
  - Bob: pass
  - Cy: pass
  - expect: {step: 3, phase: resources, market: [23, 24, 25, 26, 27, 42], deck: [40]}
---
format: 1
name: In Baden-Württemberg a last plant leaves alone when nothing is sold
ruleset: recharged/baden-wurttemberg
players: [Ann, Bob, Cy]
given: {round: 12, step: 3, phase: auction, market: [40], deck: []}
play:
  - Ann: pass
  - Bob: pass
  - Cy: pass
  - expect: {phase: resources, market: []}
---
format: 1
name: In Baden-Württemberg a plant stays, drawn or not, even if a network has outgrown its number
ruleset: classic/baden-wurttemberg
when: {edition: classic}
players: [Ann, Bob, Cy]
given:
  round: 4
  phase: auction
  turn: Cy
  cities: {Ann: 5}
  market: [4, 11, 12, 13, 14, 15, 16, 17]
  deck: [3, 30, 31, step3]
play:
  - Cy: offer 11 11
  - expect: {market: [3, 4, 12, 13, 14, 15, 16, 17]}
---
format: 1
name: In Baden-Württemberg no plant is discounted
ruleset: recharged/baden-wurttemberg
when: {edition: recharged}
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, market: [10, 11, 12, 13, 14, 15, 16, 17]}
play:
  - expect: {discount: null}
  - refuse: {Ann: offer 10 9}
---
format: 1
name: In Baden-Württemberg a discount token, even if one lies on a plant, makes no plant leave
ruleset: recharged/baden-wurttemberg
when: {edition: recharged}
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, market: [10, 11, 12, 13, 14, 15, 16, 17], deck: [3, 30], discount: 10}
play:
  - Cy: offer 13 13
  - expect: {phase: resources, market: [3, 10, 11, 12, 14, 15, 16, 17]}
