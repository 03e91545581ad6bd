format: 1
name: The opening fuel market of Australia
ruleset: recharged/australia
players: [Ann, Bob, Cy]
play:
  - expect:
      fuel_market: {coal: 24, oil: 18, garbage: 15}
      cost: {buy coal: 1, buy oil: 3, buy garbage: 4}
      fuel_markets: {export: {uranium: [2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7]}}
---
format: 1
name: Australia refills by its own table
ruleset: recharged/australia
players: [Ann, Bob, Cy, Di]
given: {step: 2, phase: bureaucracy, turn: Di, fuel_market: {coal: 0, oil: 0, garbage: 0}}
play:
  - Di: pass
  - expect: {fuel_market: {coal: 7, oil: 3, garbage: 3, uranium: 10}}
---
format: 1
name: Before Step 3 the spaces 9 and 10 take no fuel
ruleset: recharged/australia
players: [Ann, Bob, Cy]
given: {round: 6, step: 2, phase: bureaucracy, turn: Cy, fuel_market: {oil: 0}}
play:
  - Cy: pass
  - expect: {fuel_markets: {main: {oil: [8, 8]}}}
---
format: 1
name: When Step 3 begins, each token costs 2 more
ruleset: recharged/australia
players: [Ann, Bob, Cy]
given:
  round: 9
  step: 2
  phase: auction
  turn: Cy
  market: [20, 21, 22, 24, 25, 26, 27, 29]
  deck: [step3, 30]
  fuel_market: {coal: 24, oil: 4, garbage: 0}
play:
  - Cy: offer 21 21
  - expect:
      step: 3
      cost: {buy coal: 3}
      fuel_market: {coal: 24}
      fuel_markets: {main: {oil: [9, 10, 10, 10], garbage: []}}
---
format: 1
name: In Step 3 the refill starts from 10
ruleset: recharged/australia
players: [Ann, Bob, Cy]
given: {round: 9, step: 3, phase: bureaucracy, turn: Cy, fuel_market: {coal: 0}}
play:
  - Cy: pass
  - expect: {fuel_markets: {main: {coal: [9, 10, 10, 10]}}}
---
format: 1
name: Step 2 raises no price in Australia
ruleset: recharged/australia
players: [Ann, Bob, Cy]
given: {round: 6, phase: build, turn: Ann, cities: {Ann: 7}, fuel_market: {oil: [3, 8]}}
play:
  - Ann: pass
  - expect: {step: 2, fuel_markets: {main: {oil: [3, 8]}}}
