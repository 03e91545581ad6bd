format: 1
name: The Step 3 card drawn in an auction is the highest card, and cannot be offered (ruling 9)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {step: 2, round: 2, phase: auction, turn: Bob, money: {Ann: 60, Bob: 60, Cy: 60},
  market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [step3, 40]}
play:
- Bob: offer 20 20
- Cy: pass
- expect: {step: 2, market: [21, 24, 25, 26, 29, 30, 31, step3], available: [21, 24, 25, 26]}
- refuse: {Cy: offer step3 60}
---
format: 1
name: The deck is shuffled as soon as the Step 3 card is drawn
ruleset: recharged/germany
players: [Ann, Bob, Cy]
deal: {shuffles: [[46, 40, 42]]}
given: {step: 2, round: 2, phase: auction, turn: Bob, money: {Ann: 60, Bob: 60, Cy: 60},
  market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [step3, 40, 42, 46]}
play:
- Bob: offer 20 20
- Cy: pass
- expect: {phase: auction, deck: [46, 40, 42]}
---
format: 1
name: After the auction phase the Step 3 card and the lowest plant leave, and Step 3 begins
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {step: 2, round: 2, phase: auction, turn: Bob, money: {Ann: 60, Bob: 60, Cy: 60},
  market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [step3, 40]}
play:
- Bob: offer 20 20
- Cy: pass
- Cy: offer 24 24
- expect: {phase: resources, step: 3, step_3_due: false, market: [25, 26, 29, 30, 31, 40], deck: []}
---
format: 1
name: If an auction of Step 1 draws the Step 3 card, Step 2's replacement comes before the two removals (ruling 11)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
deal: {shuffles: [[18, 22, 27]]}
given: {round: 2, phase: auction, turn: Ann, waiting: [Ann], money: {Ann: 60}, market: [20, 21, 24, 25, 26, 29, 30, 31],
  deck: [step3, 27, 22, 18]}
play:
- Ann: offer 20 20
- expect: {phase: resources, step: 3, market: [24, 25, 26, 29, 30, 31], deck: [22, 27]}
---
format: 1
name: Step 2 never starts after Step 3 (ruling 11)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {step: 3, phase: build, turn: Ann, cities: {Ann: 10}, market: [20, 21, 24, 25], deck: [32]}
play:
- Ann: pass
- expect: {phase: bureaucracy, step: 3, market: [20, 21, 24, 25]}
---
format: 1
name: A round of Step 3 ends with the lowest plant being replaced, and none going under the deck
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {step: 3, phase: bureaucracy, turn: Cy, market: [20, 21, 24, 25, 26, 29], deck: [32, 35]}
play:
- Cy: pass
- expect: {market: [21, 24, 25, 26, 29, 32], deck: [35]}
---
format: 1
name: Once the deck is empty, each round of Step 3 shrinks the market (ruling 12)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {step: 3, phase: bureaucracy, turn: Cy, market: [20, 21], deck: []}
play:
- Cy: pass
- expect: {market: [21]}
