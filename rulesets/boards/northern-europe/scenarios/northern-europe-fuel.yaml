format: 1
name: The opening fuel market of Northern Europe
ruleset: recharged/northern-europe
players: [Ann, Bob, Cy]
play:
  - expect:
      fuel_market: {coal: 18, oil: 18, garbage: 12, uranium: 6}
      cost: {buy coal: 3, buy oil: 3, buy garbage: 5, buy uranium: 7}
---
format: 1
name: Northern Europe refills by its own table
ruleset: recharged/northern-europe
players: [Ann, Bob, Cy, Di]
given: {step: 2, phase: bureaucracy, turn: Di, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Di: pass
  - expect: {fuel_market: {coal: 5, oil: 3, garbage: 3, uranium: 3}}
