format: 1
name: The opening fuel market of Bremen
ruleset: recharged/bremen
players: [Ann, Bob, Cy]
play:
  - expect:
      fuel_market: {coal: 22, oil: 16, garbage: 16, uranium: 0}
      cost: {buy coal: 1, buy oil: 3, buy garbage: 3}
      supply: {coal: 0, oil: 6, garbage: 6, uranium: 0}
---
format: 1
name: Bremen refills by its own table
ruleset: recharged/bremen
players: [Ann, Bob, Cy, Di]
given: {step: 2, phase: bureaucracy, turn: Di, fuel_market: {coal: 0, oil: 0, garbage: 0}}
play:
  - Di: pass
  - expect: {fuel_market: {coal: 6, oil: 4, garbage: 3}}
---
format: 1
name: Bremen's tracks have two spaces at each of 7 and 8
ruleset: recharged/bremen
players: [Ann, Bob, Cy]
given: {fuel_market: {coal: 5, oil: 5, garbage: 5}}
play:
  - expect: {fuel_markets: {main: {coal: [6, 7, 7, 8, 8], oil: [6, 7, 7, 8, 8], garbage: [6, 7, 7, 8, 8]}}}
