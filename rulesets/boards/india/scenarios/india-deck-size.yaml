format: 1
name: The classic deck of India for 2 players
ruleset: classic/india
when: {edition: classic}
players: [Ann, Bob]
play:
  - expect: {deck_size: 26}
---
format: 1
name: The recharged deck of India for 2 players
ruleset: recharged/india
when: {edition: recharged}
players: [Ann, Bob]
play:
  - expect: {deck_size: 28}
---
format: 1
name: The deck of India for 3 players
ruleset: recharged/india
players: [Ann, Bob, Cy]
play:
  - expect: {deck_size: 26}
---
format: 1
name: The deck of India for 4 players
ruleset: recharged/india
players: [Ann, Bob, Cy, Di]
play:
  - expect: {deck_size: 30}
---
format: 1
name: The deck of India for 5 players
ruleset: recharged/india
players: [Ann, Bob, Cy, Di, Ed]
play:
  - expect: {deck_size: 34}
---
format: 1
name: The deck of India for 6 players
ruleset: recharged/india
players: [Ann, Bob, Cy, Di, Ed, Flo]
play:
  - expect: {deck_size: 34}
