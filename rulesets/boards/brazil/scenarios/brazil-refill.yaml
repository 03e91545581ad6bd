format: 1
name: The refill of Brazil for 3 players in Step 1
ruleset: recharged/brazil
players: [Ann, Bob, Cy]
given: {step: 1, phase: bureaucracy, turn: Cy, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Cy: pass
  - expect: {fuel_market: {coal: 1, oil: 4, garbage: 2, uranium: 1}}
