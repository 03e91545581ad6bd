format: 1
name: The market of Europe holds nine plants throughout Step 1
ruleset: recharged/europe
players: [Ann, Bob, Cy]
given: {round: 3, phase: bureaucracy, turn: Cy, market: [20, 21, 22, 23, 24, 25, 26, 27, 28], deck: [16, 30, step3]}
play:
  - Cy: pass
  - expect: {market: [16, 20, 21, 22, 23, 24, 25, 26, 27]}
---
format: 1
name: When Step 2 begins in Europe, the lowest plant is not replaced
ruleset: recharged/europe
players: [Ann, Bob, Cy]
given:
  round: 6
  phase: build
  turn: Ann
  cities: {Ann: 7}
  market: [20, 21, 22, 23, 24, 25, 26, 27, 28]
  deck: [30, step3]
play:
  - Ann: pass
  - expect: {step: 2, market: [21, 22, 23, 24, 25, 26, 27, 28], deck: [30, step3]}
---
format: 1
name: If Step 3 comes first in Europe, it still has six plants
ruleset: recharged/europe
players: [Ann, Bob, Cy]
given: {round: 6, phase: auction, turn: Cy, market: [20, 21, 22, 23, 24, 25, 26, 27, 28], deck: [step3, 30]}
play:
  - Cy: offer 23 23
  - expect: {step: 3, market: [22, 24, 25, 26, 27, 28], deck: [30]}
