format: 1
name: Classic South Africa opens without plant 7
ruleset: classic/south-africa
when: {edition: classic}
players: [Ann, Bob, Cy]
play:
  - expect: {market: [3, 4, 5, 6, 8, 9, 10, 11]}
---
format: 1
name: In South Africa plant 7 is out, and two players end at 18 cities
ruleset: recharged/south-africa
players: [Ann, Bob]
play:
  - expect: {unused_plants: [7], end_cities: 18}
---
format: 1
name: The deck of classic South Africa holds 26 cards with 2 players
ruleset: classic/south-africa
when: {edition: classic}
players: [Ann, Bob]
play:
  - expect: {deck_size: 26}
---
format: 1
name: The deck of classic South Africa holds 26 cards with 3 players
ruleset: classic/south-africa
when: {edition: classic}
players: [Ann, Bob, Cy]
play:
  - expect: {deck_size: 26}
---
format: 1
name: The deck of classic South Africa holds 30 cards with 4 players
ruleset: classic/south-africa
when: {edition: classic}
players: [Ann, Bob, Cy, Di]
play:
  - expect: {deck_size: 30}
---
format: 1
name: The deck of classic South Africa holds 34 cards with 5 players
ruleset: classic/south-africa
when: {edition: classic}
players: [Ann, Bob, Cy, Di, Ed]
play:
  - expect: {deck_size: 34}
---
format: 1
name: The deck of recharged South Africa holds 28 cards with 2 players
ruleset: recharged/south-africa
when: {edition: recharged}
players: [Ann, Bob]
play:
  - expect: {deck_size: 28}
---
format: 1
name: The deck of recharged South Africa holds 26 cards with 3 players
ruleset: recharged/south-africa
when: {edition: recharged}
players: [Ann, Bob, Cy]
play:
  - expect: {deck_size: 26}
---
format: 1
name: The deck of recharged South Africa holds 30 cards with 4 players
ruleset: recharged/south-africa
when: {edition: recharged}
players: [Ann, Bob, Cy, Di]
play:
  - expect: {deck_size: 30}
---
format: 1
name: The deck of recharged South Africa holds 34 cards with 5 players
ruleset: recharged/south-africa
when: {edition: recharged}
players: [Ann, Bob, Cy, Di, Ed]
play:
  - expect: {deck_size: 34}
