format: 1
name: The opening fuel market of Manhattan
ruleset: recharged/manhattan
players: [Ann, Bob, Cy]
play:
  - expect:
      fuel_market: {coal: 18, oil: 18, garbage: 9, uranium: 4}
      cost: {buy coal: 3, buy oil: 3, buy garbage: 6, buy uranium: 10}
---
format: 1
name: Manhattan refills by its own table
ruleset: recharged/manhattan
players: [Ann, Bob, Cy, Di]
given: {phase: bureaucracy, turn: Di, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Di: pass
  - expect: {fuel_market: {coal: 5, oil: 4, garbage: 3, uranium: 2}}
