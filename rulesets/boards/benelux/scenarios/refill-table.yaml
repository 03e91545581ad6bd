format: 1
name: The Benelux refill for 2 players in Step 1
ruleset: recharged/benelux
players: [Ann, Bob]
given: {step: 1}
play:
- expect: {refill: {coal: {main: 2}, oil: {main: 3}, garbage: {main: 1}, uranium: {main: 1}}}
---
format: 1
name: The Benelux refill for 2 players in Step 2
ruleset: recharged/benelux
players: [Ann, Bob]
given: {step: 2}
play:
- expect: {refill: {coal: {main: 2}, oil: {main: 4}, garbage: {main: 2}, uranium: {main: 1}}}
---
format: 1
name: The Benelux refill for 2 players in Step 3
ruleset: recharged/benelux
players: [Ann, Bob]
given: {step: 3}
play:
- expect: {refill: {coal: {main: 4}, oil: {main: 3}, garbage: {main: 3}, uranium: {main: 1}}}
---
format: 1
name: The Benelux refill for 3 players in Step 1
ruleset: recharged/benelux
players: [Ann, Bob, Cy]
given: {step: 1}
play:
- expect: {refill: {coal: {main: 2}, oil: {main: 4}, garbage: {main: 1}, uranium: {main: 1}}}
---
format: 1
name: The Benelux refill for 3 players in Step 2
ruleset: recharged/benelux
players: [Ann, Bob, Cy]
given: {step: 2}
play:
- expect: {refill: {coal: {main: 3}, oil: {main: 5}, garbage: {main: 2}, uranium: {main: 1}}}
---
format: 1
name: The Benelux refill for 3 players in Step 3
ruleset: recharged/benelux
players: [Ann, Bob, Cy]
given: {step: 3}
play:
- expect: {refill: {coal: {main: 4}, oil: {main: 3}, garbage: {main: 3}, uranium: {main: 1}}}
---
format: 1
name: The Benelux refill for 4 players in Step 1
ruleset: recharged/benelux
players: [Ann, Bob, Cy, Di]
given: {step: 1}
play:
- expect: {refill: {coal: {main: 3}, oil: {main: 5}, garbage: {main: 2}, uranium: {main: 1}}}
---
format: 1
name: The Benelux refill for 4 players in Step 2
ruleset: recharged/benelux
players: [Ann, Bob, Cy, Di]
given: {step: 2}
play:
- expect: {refill: {coal: {main: 4}, oil: {main: 6}, garbage: {main: 3}, uranium: {main: 2}}}
---
format: 1
name: The Benelux refill for 4 players in Step 3
ruleset: recharged/benelux
players: [Ann, Bob, Cy, Di]
given: {step: 3}
play:
- expect: {refill: {coal: {main: 5}, oil: {main: 4}, garbage: {main: 4}, uranium: {main: 2}}}
---
format: 1
name: The Benelux refill for 5 players in Step 1
ruleset: recharged/benelux
players: [Ann, Bob, Cy, Di, Ed]
given: {step: 1}
play:
- expect: {refill: {coal: {main: 4}, oil: {main: 5}, garbage: {main: 3}, uranium: {main: 2}}}
---
format: 1
name: The Benelux refill for 5 players in Step 2
ruleset: recharged/benelux
players: [Ann, Bob, Cy, Di, Ed]
given: {step: 2}
play:
- expect: {refill: {coal: {main: 5}, oil: {main: 7}, garbage: {main: 3}, uranium: {main: 3}}}
---
format: 1
name: The Benelux refill for 5 players in Step 3
ruleset: recharged/benelux
players: [Ann, Bob, Cy, Di, Ed]
given: {step: 3}
play:
- expect: {refill: {coal: {main: 6}, oil: {main: 5}, garbage: {main: 5}, uranium: {main: 2}}}
---
format: 1
name: The Benelux refill for 6 players in Step 1
ruleset: recharged/benelux
players: [Ann, Bob, Cy, Di, Ed, Flo]
given: {step: 1}
play:
- expect: {refill: {coal: {main: 5}, oil: {main: 7}, garbage: {main: 3}, uranium: {main: 2}}}
---
format: 1
name: The Benelux refill for 6 players in Step 2
ruleset: recharged/benelux
players: [Ann, Bob, Cy, Di, Ed, Flo]
given: {step: 2}
play:
- expect: {refill: {coal: {main: 6}, oil: {main: 9}, garbage: {main: 5}, uranium: {main: 3}}}
---
format: 1
name: The Benelux refill for 6 players in Step 3
ruleset: recharged/benelux
players: [Ann, Bob, Cy, Di, Ed, Flo]
given: {step: 3}
play:
- expect: {refill: {coal: {main: 7}, oil: {main: 6}, garbage: {main: 6}, uranium: {main: 3}}}
