format: 1
name: The opening fuel market of the Middle East
ruleset: recharged/middle-east
players: [Ann, Bob, Cy]
play:
  - expect:
      fuel_market: {coal: 21, oil: 21, garbage: 3, uranium: 3}
      cost: {buy coal: 2, buy oil: 2, buy garbage: 8, buy uranium: 12}
      supply: {coal: 3, oil: 3, garbage: 18, uranium: 8}
---
format: 1
name: The Middle East refills by its own table
ruleset: recharged/middle-east
players: [Ann, Bob, Cy, Di]
given: {step: 2, phase: bureaucracy, turn: Di, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Di: pass
  - expect: {fuel_market: {coal: 2, oil: 3, garbage: 4, uranium: 3}}
---
format: 1
name: In the Middle East garbage and uranium have no space at 1
ruleset: recharged/middle-east
players: [Ann, Bob, Cy]
given: {phase: resources, fuel_market: {garbage: 21, uranium: 11}}
play:
  - expect: {cost: {buy garbage: 2, buy uranium: 2}}
