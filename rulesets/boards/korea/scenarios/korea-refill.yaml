format: 1
name: The refill of Korea for 2 players in Step 1
ruleset: recharged/korea
players: [Ann, Bob]
given:
  step: 1
  phase: bureaucracy
  turn: Bob
  fuel_markets: {north: {coal: 0, oil: 0, garbage: 0}, south: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Bob: pass
  - expect: {fuel_markets: {north: {coal: 1, oil: 1, garbage: 0}, south: {coal: 2, oil: 1, garbage: 1, uranium: 1}}}
---
format: 1
name: The refill of Korea for 2 players in Step 2
ruleset: recharged/korea
players: [Ann, Bob]
given:
  step: 2
  phase: bureaucracy
  turn: Bob
  fuel_markets: {north: {coal: 0, oil: 0, garbage: 0}, south: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Bob: pass
  - expect: {fuel_markets: {north: {coal: 2, oil: 1, garbage: 1}, south: {coal: 2, oil: 1, garbage: 1, uranium: 1}}}
---
format: 1
name: The refill of Korea for 2 players in Step 3
ruleset: recharged/korea
players: [Ann, Bob]
given:
  step: 3
  phase: bureaucracy
  turn: Bob
  fuel_markets: {north: {coal: 0, oil: 0, garbage: 0}, south: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Bob: pass
  - expect: {fuel_markets: {north: {coal: 1, oil: 1, garbage: 1}, south: {coal: 2, oil: 3, garbage: 2, uranium: 1}}}
---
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
---
format: 1
name: The refill of Korea for 3 players in Step 2
ruleset: recharged/korea
players: [Ann, Bob, Cy]
given:
  step: 2
  phase: bureaucracy
  turn: Cy
  fuel_markets: {north: {coal: 0, oil: 0, garbage: 0}, south: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Cy: pass
  - expect: {fuel_markets: {north: {coal: 2, oil: 1, garbage: 1}, south: {coal: 3, oil: 2, garbage: 1, uranium: 1}}}
---
format: 1
name: The refill of Korea for 3 players in Step 3
ruleset: recharged/korea
players: [Ann, Bob, Cy]
given:
  step: 3
  phase: bureaucracy
  turn: Cy
  fuel_markets: {north: {coal: 0, oil: 0, garbage: 0}, south: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Cy: pass
  - expect: {fuel_markets: {north: {coal: 1, oil: 1, garbage: 1}, south: {coal: 2, oil: 3, garbage: 2, uranium: 1}}}
---
format: 1
name: The refill of Korea for 4 players in Step 1
ruleset: recharged/korea
players: [Ann, Bob, Cy, Di]
given:
  step: 1
  phase: bureaucracy
  turn: Di
  fuel_markets: {north: {coal: 0, oil: 0, garbage: 0}, south: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Di: pass
  - expect: {fuel_markets: {north: {coal: 2, oil: 1, garbage: 1}, south: {coal: 3, oil: 2, garbage: 1, uranium: 1}}}
---
format: 1
name: The refill of Korea for 4 players in Step 2
ruleset: recharged/korea
players: [Ann, Bob, Cy, Di]
given:
  step: 2
  phase: bureaucracy
  turn: Di
  fuel_markets: {north: {coal: 0, oil: 0, garbage: 0}, south: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Di: pass
  - expect: {fuel_markets: {north: {coal: 3, oil: 1, garbage: 1}, south: {coal: 3, oil: 3, garbage: 2, uranium: 2}}}
---
format: 1
name: The refill of Korea for 4 players in Step 3
ruleset: recharged/korea
players: [Ann, Bob, Cy, Di]
given:
  step: 3
  phase: bureaucracy
  turn: Di
  fuel_markets: {north: {coal: 0, oil: 0, garbage: 0}, south: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Di: pass
  - expect: {fuel_markets: {north: {coal: 2, oil: 2, garbage: 2}, south: {coal: 2, oil: 3, garbage: 2, uranium: 2}}}
---
format: 1
name: The refill of Korea for 5 players in Step 1
ruleset: recharged/korea
players: [Ann, Bob, Cy, Di, Ed]
given:
  step: 1
  phase: bureaucracy
  turn: Ed
  fuel_markets: {north: {coal: 0, oil: 0, garbage: 0}, south: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Ed: pass
  - expect: {fuel_markets: {north: {coal: 2, oil: 1, garbage: 1}, south: {coal: 3, oil: 3, garbage: 2, uranium: 2}}}
---
format: 1
name: The refill of Korea for 5 players in Step 2
ruleset: recharged/korea
players: [Ann, Bob, Cy, Di, Ed]
given:
  step: 2
  phase: bureaucracy
  turn: Ed
  fuel_markets: {north: {coal: 0, oil: 0, garbage: 0}, south: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Ed: pass
  - expect: {fuel_markets: {north: {coal: 3, oil: 2, garbage: 1}, south: {coal: 4, oil: 3, garbage: 2, uranium: 3}}}
---
format: 1
name: The refill of Korea for 5 players in Step 3
ruleset: recharged/korea
players: [Ann, Bob, Cy, Di, Ed]
given:
  step: 3
  phase: bureaucracy
  turn: Ed
  fuel_markets: {north: {coal: 0, oil: 0, garbage: 0}, south: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Ed: pass
  - expect: {fuel_markets: {north: {coal: 2, oil: 2, garbage: 2}, south: {coal: 3, oil: 4, garbage: 3, uranium: 2}}}
---
format: 1
name: The refill of Korea for 6 players in Step 1
ruleset: recharged/korea
players: [Ann, Bob, Cy, Di, Ed, Flo]
given:
  step: 1
  phase: bureaucracy
  turn: Flo
  fuel_markets: {north: {coal: 0, oil: 0, garbage: 0}, south: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Flo: pass
  - expect: {fuel_markets: {north: {coal: 3, oil: 2, garbage: 1}, south: {coal: 4, oil: 3, garbage: 2, uranium: 2}}}
---
format: 1
name: The refill of Korea for 6 players in Step 2
ruleset: recharged/korea
players: [Ann, Bob, Cy, Di, Ed, Flo]
given:
  step: 2
  phase: bureaucracy
  turn: Flo
  fuel_markets: {north: {coal: 0, oil: 0, garbage: 0}, south: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Flo: pass
  - expect: {fuel_markets: {north: {coal: 4, oil: 2, garbage: 2}, south: {coal: 5, oil: 4, garbage: 3, uranium: 3}}}
---
format: 1
name: The refill of Korea for 6 players in Step 3
ruleset: recharged/korea
players: [Ann, Bob, Cy, Di, Ed, Flo]
given:
  step: 3
  phase: bureaucracy
  turn: Flo
  fuel_markets: {north: {coal: 0, oil: 0, garbage: 0}, south: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Flo: pass
  - expect: {fuel_markets: {north: {coal: 3, oil: 3, garbage: 3}, south: {coal: 3, oil: 4, garbage: 3, uranium: 3}}}
