format: 1
name: The refill of China for 4 players in Step 1
ruleset: recharged/china
players: [Ann, Bob, Cy, Di]
given: {step: 1, phase: bureaucracy, turn: Di, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Di: pass
  - expect: {fuel_market: {coal: 6, oil: 4, garbage: 3, uranium: 2}}
