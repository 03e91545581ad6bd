format: 1
name: The opening fuel market of UK & Ireland
ruleset: recharged/uk-ireland
players: [Ann, Bob, Cy]
play:
  - expect:
      fuel_market: {coal: 24, oil: 18, garbage: 12, uranium: 0}
      cost: {buy coal: 1, buy oil: 3, buy garbage: 5}
---
format: 1
name: UK & Ireland refills by its own table
ruleset: recharged/uk-ireland
players: [Ann, Bob, Cy, Di]
given: {step: 2, phase: bureaucracy, turn: Di, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Di: pass
  - expect: {fuel_market: {coal: 6, oil: 5, garbage: 3, uranium: 3}}
