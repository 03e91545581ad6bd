format: 1
name: In Australia plant 17 is out
ruleset: recharged/australia
players: [Ann, Bob, Cy]
play:
  - expect: {unused_plants: [17]}
---
format: 1
name: The deck of classic Australia holds 26 cards with 2 players
ruleset: classic/australia
when: {edition: classic}
players: [Ann, Bob]
play:
  - expect: {deck_size: 26}
---
format: 1
name: The deck of classic Australia holds 26 cards with 3 players
ruleset: classic/australia
when: {edition: classic}
players: [Ann, Bob, Cy]
play:
  - expect: {deck_size: 26}
---
format: 1
name: The deck of classic Australia holds 30 cards with 4 players
ruleset: classic/australia
when: {edition: classic}
players: [Ann, Bob, Cy, Di]
play:
  - expect: {deck_size: 30}
---
format: 1
name: The deck of classic Australia holds 34 cards with 5 players
ruleset: classic/australia
when: {edition: classic}
players: [Ann, Bob, Cy, Di, Ed]
play:
  - expect: {deck_size: 34}
---
format: 1
name: The deck of recharged Australia holds 28 cards with 2 players
ruleset: recharged/australia
when: {edition: recharged}
players: [Ann, Bob]
play:
  - expect: {deck_size: 28}
---
format: 1
name: The deck of recharged Australia holds 26 cards with 3 players
ruleset: recharged/australia
when: {edition: recharged}
players: [Ann, Bob, Cy]
play:
  - expect: {deck_size: 26}
---
format: 1
name: The deck of recharged Australia holds 30 cards with 4 players
ruleset: recharged/australia
when: {edition: recharged}
players: [Ann, Bob, Cy, Di]
play:
  - expect: {deck_size: 30}
---
format: 1
name: The deck of recharged Australia holds 34 cards with 5 players
ruleset: recharged/australia
when: {edition: recharged}
players: [Ann, Bob, Cy, Di, Ed]
play:
  - expect: {deck_size: 34}
