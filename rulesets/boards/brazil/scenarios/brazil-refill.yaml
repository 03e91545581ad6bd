format: 1
name: The refill of Brazil for 2 players in Step 1
ruleset: recharged/brazil
players: [Ann, Bob]
given: {step: 1, phase: bureaucracy, turn: Bob, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Bob: pass
  - expect: {fuel_market: {coal: 1, oil: 3, garbage: 2, uranium: 1}}
---
format: 1
name: The refill of Brazil for 2 players in Step 2
ruleset: recharged/brazil
players: [Ann, Bob]
given: {step: 2, phase: bureaucracy, turn: Bob, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Bob: pass
  - expect: {fuel_market: {coal: 2, oil: 4, garbage: 2, uranium: 1}}
---
format: 1
name: The refill of Brazil for 2 players in Step 3
ruleset: recharged/brazil
players: [Ann, Bob]
given: {step: 3, phase: bureaucracy, turn: Bob, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Bob: pass
  - expect: {fuel_market: {coal: 3, oil: 3, garbage: 4, uranium: 1}}
---
format: 1
name: The refill of Brazil for 3 players in Step 1
ruleset: recharged/brazil
players: [Ann, Bob, Cy]
given: {step: 1, phase: bureaucracy, turn: Cy, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Cy: pass
  - expect: {fuel_market: {coal: 1, oil: 4, garbage: 2, uranium: 1}}
---
format: 1
name: The refill of Brazil for 3 players in Step 2
ruleset: recharged/brazil
players: [Ann, Bob, Cy]
given: {step: 2, phase: bureaucracy, turn: Cy, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Cy: pass
  - expect: {fuel_market: {coal: 2, oil: 5, garbage: 3, uranium: 1}}
---
format: 1
name: The refill of Brazil for 3 players in Step 3
ruleset: recharged/brazil
players: [Ann, Bob, Cy]
given: {step: 3, phase: bureaucracy, turn: Cy, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Cy: pass
  - expect: {fuel_market: {coal: 3, oil: 3, garbage: 4, uranium: 1}}
---
format: 1
name: The refill of Brazil for 4 players in Step 1
ruleset: recharged/brazil
players: [Ann, Bob, Cy, Di]
given: {step: 1, phase: bureaucracy, turn: Di, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Di: pass
  - expect: {fuel_market: {coal: 2, oil: 5, garbage: 3, uranium: 1}}
---
format: 1
name: The refill of Brazil for 4 players in Step 2
ruleset: recharged/brazil
players: [Ann, Bob, Cy, Di]
given: {step: 2, phase: bureaucracy, turn: Di, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Di: pass
  - expect: {fuel_market: {coal: 3, oil: 6, garbage: 4, uranium: 2}}
---
format: 1
name: The refill of Brazil for 4 players in Step 3
ruleset: recharged/brazil
players: [Ann, Bob, Cy, Di]
given: {step: 3, phase: bureaucracy, turn: Di, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Di: pass
  - expect: {fuel_market: {coal: 4, oil: 4, garbage: 5, uranium: 2}}
---
format: 1
name: The refill of Brazil for 5 players in Step 1
ruleset: recharged/brazil
players: [Ann, Bob, Cy, Di, Ed]
given: {step: 1, phase: bureaucracy, turn: Ed, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Ed: pass
  - expect: {fuel_market: {coal: 3, oil: 5, garbage: 4, uranium: 2}}
---
format: 1
name: The refill of Brazil for 5 players in Step 2
ruleset: recharged/brazil
players: [Ann, Bob, Cy, Di, Ed]
given: {step: 2, phase: bureaucracy, turn: Ed, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Ed: pass
  - expect: {fuel_market: {coal: 3, oil: 7, garbage: 5, uranium: 3}}
---
format: 1
name: The refill of Brazil for 5 players in Step 3
ruleset: recharged/brazil
players: [Ann, Bob, Cy, Di, Ed]
given: {step: 3, phase: bureaucracy, turn: Ed, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Ed: pass
  - expect: {fuel_market: {coal: 5, oil: 5, garbage: 6, uranium: 2}}
---
format: 1
name: The refill of Brazil for 6 players in Step 1
ruleset: recharged/brazil
players: [Ann, Bob, Cy, Di, Ed, Flo]
given: {step: 1, phase: bureaucracy, turn: Flo, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Flo: pass
  - expect: {fuel_market: {coal: 3, oil: 7, garbage: 5, uranium: 2}}
---
format: 1
name: The refill of Brazil for 6 players in Step 2
ruleset: recharged/brazil
players: [Ann, Bob, Cy, Di, Ed, Flo]
given: {step: 2, phase: bureaucracy, turn: Flo, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Flo: pass
  - expect: {fuel_market: {coal: 5, oil: 9, garbage: 6, uranium: 3}}
---
format: 1
name: The refill of Brazil for 6 players in Step 3
ruleset: recharged/brazil
players: [Ann, Bob, Cy, Di, Ed, Flo]
given: {step: 3, phase: bureaucracy, turn: Flo, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Flo: pass
  - expect: {fuel_market: {coal: 6, oil: 6, garbage: 7, uranium: 3}}
