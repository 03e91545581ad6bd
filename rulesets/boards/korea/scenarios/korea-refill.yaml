format: 1
name: The refill of Korea for 3 players in Step 1
ruleset: recharged/korea
players: [Ann, Bob, Cy]
given:
  step: 1
  phase: bureaucracy
  turn: Cy
  fuel_markets: {north: {coal: 0, oil: 0, garbage: 0}, south: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Cy: pass
  - expect: {fuel_markets: {north: {coal: 2, oil: 1, garbage: 0}, south: {coal: 2, oil: 1, garbage: 1, uranium: 1}}}
