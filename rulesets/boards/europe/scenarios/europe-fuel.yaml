format: 1
name: The opening fuel market of Europe
ruleset: recharged/europe
players: [Ann, Bob, Cy]
play:
  - expect:
      fuel_market: {coal: 20, oil: 16, garbage: 18, uranium: 4}
      cost: {buy coal: 2, buy oil: 3, buy garbage: 3, buy uranium: 8}
---
format: 1
name: Europe refills by its own table
ruleset: recharged/europe
players: [Ann, Bob, Cy, Di]
given: {step: 2, phase: bureaucracy, turn: Di, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Di: pass
  - expect: {fuel_market: {coal: 7, oil: 3, garbage: 4, uranium: 2}}
---
format: 1
name: The tracks of Europe have uneven spaces
ruleset: recharged/europe
players: [Ann, Bob, Cy]
given: {fuel_market: {coal: 24, oil: 20, garbage: 4, uranium: 12}}
play:
  - expect: {fuel_markets: {main: {coal: [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9]}}}
  - expect: {fuel_markets: {main: {oil: [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 9, 9]}}}
  - expect: {fuel_markets: {main: {garbage: [7, 8, 8, 8], uranium: [1, 2, 3, 4, 5, 6, 7, 7, 8, 8, 9, 9]}}}
---
format: 1
name: In Europe oil that finds no space stays in the supply
ruleset: recharged/europe
players: [Ann, Bob, Cy]
given: {round: 2, phase: bureaucracy, turn: Cy, fuel_market: {oil: 19}}
play:
  - Cy: pass
  - expect: {fuel_market: {oil: 20}, supply: {oil: 4}}
