format: 1
name: The refill of Spain and Portugal for 4 players in Step 3
ruleset: recharged/spain-portugal
players: [Ann, Bob, Cy, Di]
given: {step: 3, phase: bureaucracy, turn: Di, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Di: pass
  - expect: {fuel_market: {coal: 3, oil: 6, garbage: 4, uranium: 1}}
