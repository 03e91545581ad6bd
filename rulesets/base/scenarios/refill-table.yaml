# All that depends on the figures of the refill table.
format: 1
name: The refill for 2 players in Step 1
ruleset: recharged/germany
players: [Ann, Bob]
given: {step: 1}
play:
- expect: {refill: {coal: {main: 3}, oil: {main: 2}, garbage: {main: 1}, uranium: {main: 1}}}
---
format: 1
name: The refill for 2 players in Step 2
ruleset: recharged/germany
players: [Ann, Bob]
given: {step: 2}
play:
- expect: {refill: {coal: {main: 4}, oil: {main: 2}, garbage: {main: 2}, uranium: {main: 1}}}
---
format: 1
name: The refill for 2 players in Step 3
ruleset: recharged/germany
players: [Ann, Bob]
given: {step: 3}
play:
- expect: {refill: {coal: {main: 3}, oil: {main: 4}, garbage: {main: 3}, uranium: {main: 1}}}
---
format: 1
name: The refill for 3 players in Step 1
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {step: 1}
play:
- expect: {refill: {coal: {main: 4}, oil: {main: 2}, garbage: {main: 1}, uranium: {main: 1}}}
---
format: 1
name: The refill for 3 players in Step 2
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {step: 2}
play:
- expect: {refill: {coal: {main: 5}, oil: {main: 3}, garbage: {main: 2}, uranium: {main: 1}}}
---
format: 1
name: The refill for 3 players in Step 3
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {step: 3}
play:
- expect: {refill: {coal: {main: 3}, oil: {main: 4}, garbage: {main: 3}, uranium: {main: 1}}}
---
format: 1
name: The refill for 4 players in Step 1
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di]
given: {step: 1}
play:
- expect: {refill: {coal: {main: 5}, oil: {main: 3}, garbage: {main: 2}, uranium: {main: 1}}}
---
format: 1
name: The refill for 4 players in Step 2
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di]
given: {step: 2}
play:
- expect: {refill: {coal: {main: 6}, oil: {main: 4}, garbage: {main: 3}, uranium: {main: 2}}}
---
format: 1
name: The refill for 4 players in Step 3
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di]
given: {step: 3}
play:
- expect: {refill: {coal: {main: 4}, oil: {main: 5}, garbage: {main: 4}, uranium: {main: 2}}}
---
format: 1
name: The refill for 5 players in Step 1
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di, Ed]
given: {step: 1}
play:
- expect: {refill: {coal: {main: 5}, oil: {main: 4}, garbage: {main: 3}, uranium: {main: 2}}}
---
format: 1
name: The refill for 5 players in Step 2
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di, Ed]
given: {step: 2}
play:
- expect: {refill: {coal: {main: 7}, oil: {main: 5}, garbage: {main: 3}, uranium: {main: 3}}}
---
format: 1
name: The refill for 5 players in Step 3
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di, Ed]
given: {step: 3}
play:
- expect: {refill: {coal: {main: 5}, oil: {main: 6}, garbage: {main: 5}, uranium: {main: 2}}}
---
format: 1
name: The refill for 6 players in Step 1
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di, Ed, Flo]
given: {step: 1}
play:
- expect: {refill: {coal: {main: 7}, oil: {main: 5}, garbage: {main: 3}, uranium: {main: 2}}}
---
format: 1
name: The refill for 6 players in Step 2
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di, Ed, Flo]
given: {step: 2}
play:
- expect: {refill: {coal: {main: 9}, oil: {main: 6}, garbage: {main: 5}, uranium: {main: 3}}}
---
format: 1
name: The refill for 6 players in Step 3
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di, Ed, Flo]
given: {step: 3}
play:
- expect: {refill: {coal: {main: 6}, oil: {main: 7}, garbage: {main: 6}, uranium: {main: 3}}}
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
