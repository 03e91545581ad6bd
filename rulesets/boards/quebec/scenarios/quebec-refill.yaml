format: 1
name: The refill of Québec for 3 players in Step 2
ruleset: recharged/quebec
players: [Ann, Bob, Cy]
given: {step: 2, phase: bureaucracy, turn: Cy, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Cy: pass
  - expect: {fuel_market: {coal: 4, oil: 3, garbage: 2, uranium: 1}}
---
format: 1
name: The refill of Québec for 3 players in Step 3
ruleset: recharged/quebec
players: [Ann, Bob, Cy]
given: {step: 3, phase: bureaucracy, turn: Cy, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Cy: pass
  - expect: {fuel_market: {coal: 3, oil: 3, garbage: 3, uranium: 1}}
