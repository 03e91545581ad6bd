format: 1
name: The classic deck of Québec for 2 players
ruleset: classic/quebec
when: {edition: classic}
players: [Ann, Bob]
play:
  - expect: {deck_size: 27}
---
format: 1
name: The recharged deck of Québec for 2 players
ruleset: recharged/quebec
when: {edition: recharged}
players: [Ann, Bob]
play:
  - expect: {deck_size: 29}
---
format: 1
name: The deck of Québec for 3 players
ruleset: recharged/quebec
players: [Ann, Bob, Cy]
play:
  - expect: {deck_size: 27}
---
format: 1
name: The deck of Québec for 4 players
ruleset: recharged/quebec
players: [Ann, Bob, Cy, Di]
play:
  - expect: {deck_size: 31}
---
format: 1
name: The deck of Québec for 5 players
ruleset: recharged/quebec
players: [Ann, Bob, Cy, Di, Ed]
play:
  - expect: {deck_size: 35}
---
format: 1
name: The deck of Québec for 6 players
ruleset: recharged/quebec
players: [Ann, Bob, Cy, Di, Ed, Flo]
play:
  - expect: {deck_size: 35}
