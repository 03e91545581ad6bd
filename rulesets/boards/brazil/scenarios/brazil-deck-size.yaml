format: 1
name: The classic deck of Brazil for 2 players
ruleset: classic/brazil
when: {edition: classic}
players: [Ann, Bob]
play:
  - expect: {deck_size: 27}
---
format: 1
name: The recharged deck of Brazil for 2 players
ruleset: recharged/brazil
when: {edition: recharged}
players: [Ann, Bob]
play:
  - expect: {deck_size: 29}
---
format: 1
name: The deck of Brazil for 3 players
ruleset: recharged/brazil
players: [Ann, Bob, Cy]
play:
  - expect: {deck_size: 27}
---
format: 1
name: The deck of Brazil for 4 players
ruleset: recharged/brazil
players: [Ann, Bob, Cy, Di]
play:
  - expect: {deck_size: 31}
---
format: 1
name: The deck of Brazil for 5 players
ruleset: recharged/brazil
players: [Ann, Bob, Cy, Di, Ed]
play:
  - expect: {deck_size: 35}
---
format: 1
name: The deck of Brazil for 6 players
ruleset: recharged/brazil
players: [Ann, Bob, Cy, Di, Ed, Flo]
play:
  - expect: {deck_size: 35}
