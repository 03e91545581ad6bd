format: 1
name: In Baden-Württemberg the auction keeps the old order, and the new order counts its plants
ruleset: recharged/baden-wurttemberg
players: [Ann, Bob, Cy]
given:
  round: 2
  plants: {Ann: [4], Bob: [5], Cy: [6]}
  market: [13, 14, 15, 16, 17, 18, 19, 20]
  deck: [21, 22, step3]
play:
  - expect: {phase: auction, order: [Ann, Bob, Cy]}
  - Ann: offer 13 13
  - Bob: pass
  - Cy: pass
  - Bob: offer 16 16
  - Cy: pass
  - Cy: pass
  - expect: {phase: resources, order: [Bob, Ann, Cy], turn: Cy}
---
format: 1
name: In Baden-Württemberg the first auction uses the order drawn by lot
ruleset: recharged/baden-wurttemberg
players: [Ann, Bob, Cy]
given: {order: [Bob, Cy, Ann], market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [13, 14, 15, step3]}
play:
  - Bob: offer 3 3
  - Cy: pass
  - Ann: pass
  - Cy: offer 4 4
  - Ann: pass
  - Ann: offer 5 5
  - expect: {phase: resources, order: [Ann, Cy, Bob]}
