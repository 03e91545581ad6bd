format: 1
name: The opening fuel market of Russia
ruleset: recharged/russia
players: [Ann, Bob, Cy]
play:
  - expect:
      fuel_market: {coal: 18, oil: 24, garbage: 0, uranium: 7}
      cost: {buy coal: 3, buy oil: 1, buy uranium: 6}
---
format: 1
name: Russia refills by its own table
ruleset: recharged/russia
players: [Ann, Bob, Cy, Di]
given: {step: 2, phase: bureaucracy, turn: Di, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Di: pass
  - expect: {fuel_market: {coal: 4, oil: 6, garbage: 3, uranium: 2}}
