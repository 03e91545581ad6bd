format: 1
name: Five players refill the classic market after round 1, short of coal (rulebook example)
ruleset: classic/germany
players: [Ann, Bob, Cy, Di, Ed]
given: {phase: bureaucracy, turn: Ed, plants: {Ann: [4, 8]}, fuel: {Ann: {coal: 6}},
  fuel_market: {coal: 14, oil: 16, garbage: 5, uranium: 2}}
play:
- Ed: pass
- expect: {fuel_market: {coal: 18, oil: 20},
    fuel_markets: {main: {garbage: [6, 6, 7, 7, 7, 8, 8, 8], uranium: [10, 12, 14, 16]}}}
---
format: 1
name: If Step 2's draw is the Step 3 card, classic refills from the Step 3 column (ruling 10)
ruleset: classic/germany
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, cities: {Ann: 10}, fuel_market: {coal: 10}, market: [20, 21, 24, 25, 26, 29, 30, 31],
  deck: [step3, 18, 22, 27]}
play:
- Ann: pass
- Ann: pass
- Bob: pass
- Cy: pass
- expect: {fuel_market: {coal: 13}}
