format: 1
name: The classic deck of Spain and Portugal for 2 players
ruleset: classic/spain-portugal
when: {edition: classic}
players: [Ann, Bob]
play:
  - expect: {deck_size: 24}
---
format: 1
name: The recharged deck of Spain and Portugal for 2 players
ruleset: recharged/spain-portugal
when: {edition: recharged}
players: [Ann, Bob]
play:
  - expect: {deck_size: 26}
---
format: 1
name: The deck of Spain and Portugal for 3 players
ruleset: recharged/spain-portugal
players: [Ann, Bob, Cy]
play:
  - expect: {deck_size: 24}
---
format: 1
name: The deck of Spain and Portugal for 4 players
ruleset: recharged/spain-portugal
players: [Ann, Bob, Cy, Di]
play:
  - expect: {deck_size: 28}
---
format: 1
name: The deck of Spain and Portugal for 5 players
ruleset: recharged/spain-portugal
players: [Ann, Bob, Cy, Di, Ed]
play:
  - expect: {deck_size: 32}
---
format: 1
name: The deck of Spain and Portugal for 6 players
ruleset: recharged/spain-portugal
players: [Ann, Bob, Cy, Di, Ed, Flo]
play:
  - expect: {deck_size: 32}
