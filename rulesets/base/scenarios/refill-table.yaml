format: 1
name: The refill for 3 players in Step 3
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {step: 3}
play:
- expect: {refill: {coal: {main: 3}, oil: {main: 4}, garbage: {main: 3}, uranium: {main: 1}}}
---
format: 1
name: A phase 5 that draws the Step 3 card refills from the Step 2 column (ruling 10)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {step: 2, phase: bureaucracy, turn: Cy, fuel_market: {coal: 10}, market: [20, 21, 24, 25, 26, 29, 30, 31],
  deck: [step3, 40]}
play:
- Cy: pass
- expect: {step: 3, fuel_market: {coal: 15}}
---
format: 1
name: A phase 5 of Step 1 that draws the Step 3 card refills from the Step 1 column (ruling 11)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Cy, fuel_market: {coal: 10}, market: [20, 21, 24, 25, 26, 29, 30, 31],
  deck: [step3, 40]}
play:
- Cy: pass
- expect: {step: 3, fuel_market: {coal: 14}}
