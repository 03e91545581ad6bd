format: 1
name: Europe opens with nine plants, of which four can be offered
ruleset: recharged/europe
players: [Ann, Bob, Cy]
deal: {market: [3, 4, 5, 6, 8, 9, 11, 12, 15]}
play:
  - expect: {market_size: 9, available: [3, 4, 5, 6]}
---
format: 1
name: In recharged Europe the top card is a socket
ruleset: recharged/europe
when: {edition: recharged}
players: [Ann, Bob, Cy, Di, Ed]
play:
  - expect: {plug_on_top: false}
---
format: 1
name: The deck of Europe holds 28 cards with 2 players
ruleset: recharged/europe
players: [Ann, Bob]
play:
  - expect: {deck_size: 28}
---
format: 1
name: The deck of Europe holds 26 cards with 3 players
ruleset: recharged/europe
players: [Ann, Bob, Cy]
play:
  - expect: {deck_size: 26}
---
format: 1
name: The deck of Europe holds 30 cards with 4 players
ruleset: recharged/europe
players: [Ann, Bob, Cy, Di]
play:
  - expect: {deck_size: 30}
---
format: 1
name: The deck of Europe holds 34 cards with 5 players
ruleset: recharged/europe
players: [Ann, Bob, Cy, Di, Ed]
play:
  - expect: {deck_size: 34}
