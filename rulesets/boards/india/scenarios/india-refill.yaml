format: 1
name: The refill of India for 4 players in Step 3
ruleset: recharged/india
players: [Ann, Bob, Cy, Di]
given: {step: 3, phase: bureaucracy, turn: Di, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Di: pass
  - expect: {fuel_market: {coal: 5, oil: 3, garbage: 6, uranium: 1}}
