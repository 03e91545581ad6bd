format: 1
name: The Central Europe refill for 5 players in Step 2
ruleset: recharged/central-europe
players: [Ann, Bob, Cy, Di, Ed]
given: {step: 2}
play:
- expect: {refill: {coal: {main: 8}, oil: {main: 4}, garbage: {main: 4}, uranium: {main: 2}}}
