format: 1
name: The Benelux refill for 3 players in Step 1
ruleset: recharged/benelux
players: [Ann, Bob, Cy]
given: {step: 1}
play:
- expect: {refill: {coal: {main: 2}, oil: {main: 4}, garbage: {main: 1}, uranium: {main: 1}}}
