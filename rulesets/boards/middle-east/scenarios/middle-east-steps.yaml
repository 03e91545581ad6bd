format: 1
name: In the Middle East no number of cities starts Step 2
ruleset: recharged/middle-east
players: [Ann, Bob, Cy]
given: {round: 6, phase: build, turn: Ann, cities: {Ann: 10}, market: [15, 16, 18, 20, 21, 22, 25, 26]}
play:
  - Ann: pass
  - expect: {phase: bureaucracy, step: 1}
---
format: 1
name: Drawn in an auction, the Step 3 card waits for the end of the phase, and then starts Step 2
ruleset: recharged/middle-east
players: [Ann, Bob, Cy]
deal: {shuffles: [[30, 31, 32, 33, 35]]}
given:
  round: 6
  phase: auction
  turn: Bob
  market: [15, 16, 18, 20, 21, 22, 25, 26]
  deck: [step3, 33, 32, 31, 30, 35]
play:
  - Bob: offer 15 15
  - Cy: pass
  - expect: {step: 1, market: [16, 18, 20, 21, 22, 25, 26, step3], deck: [33, 32, 31, 30, 35]}
  - Cy: pass
  - expect: {step: 2, phase: resources, market: [20, 21, 22, 25, 26, 30, 31, 32], deck: [33, 35, step3]}
---
format: 1
name: Drawn in phase 5, the Step 3 card starts Step 2 at once; the ban holds for its replacement, but not after
ruleset: recharged/middle-east
players: [Ann, Bob, Cy]
deal: {shuffles: [[17, 31, 19, 23, 33, 50]]}
given:
  round: 6
  phase: bureaucracy
  turn: Cy
  market: [15, 16, 18, 20, 21, 22, 25, 50]
  deck: [step3, 17, 19, 23, 31, 33]
play:
  - Cy: pass
  - expect: {step: 2, market: [18, 19, 20, 21, 22, 23, 25, 31], deck: [33, 50, step3, 17]}
---
format: 1
name: In Step 2 the highest plant goes under the deck twice
ruleset: recharged/middle-east
players: [Ann, Bob, Cy]
given:
  round: 8
  step: 2
  phase: bureaucracy
  turn: Cy
  market: [15, 16, 18, 20, 21, 22, 25, 26]
  deck: [40, 19, 30, step3]
play:
  - Cy: pass
  - expect: {market: [15, 16, 18, 19, 20, 21, 22, 25], deck: [30, step3, 26, 40]}
---
format: 1
name: The second draw of the Step 3 card brings Step 3, and no second plant goes under the deck
ruleset: recharged/middle-east
players: [Ann, Bob, Cy]
given: {round: 9, step: 2, phase: bureaucracy, turn: Cy, market: [15, 16, 18, 20, 21, 22, 25, 26], deck: [step3]}
play:
  - Cy: pass
  - expect: {step: 3, market: [16, 18, 20, 21, 22, 25], deck: [26]}
