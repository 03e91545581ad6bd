format: 1
name: In Russia plants 6 and 14 are out, and the market holds six plants, of which three can be offered
ruleset: recharged/russia
players: [Ann, Bob, Cy]
deal: {market: [3, 4, 5, 7, 8, 9]}
play:
  - expect: {unused_plants: [6, 14], market_size: 6, available: [3, 4, 5]}
---
format: 1
name: Classic Russia opens with the six lowest plants, and draws plant 13 first
ruleset: classic/russia
when: {edition: classic}
players: [Ann, Bob, Cy]
given: {phase: auction}
play:
  - expect: {market: [3, 4, 5, 7, 8, 9], top_plants: [13, 10, 11]}
  - Ann: offer 3 3
  - Bob: pass
  - Cy: pass
  - expect: {market: [4, 5, 7, 8, 9, 13]}
---
format: 1
name: In recharged Russia no plug is removed, and the five outside the market top the deck
ruleset: recharged/russia
when: {edition: recharged}
players: [Ann, Bob, Cy, Di, Ed]
given: {phase: auction}
play:
  - expect: {plugs_removed: 0, plug_on_top: true}
---
format: 1
name: The deck of classic Russia holds 27 cards with 2 players
ruleset: classic/russia
when: {edition: classic}
players: [Ann, Bob]
play:
  - expect: {deck_size: 27}
---
format: 1
name: The deck of classic Russia holds 27 cards with 3 players
ruleset: classic/russia
when: {edition: classic}
players: [Ann, Bob, Cy]
play:
  - expect: {deck_size: 27}
---
format: 1
name: The deck of classic Russia holds 31 cards with 4 players
ruleset: classic/russia
when: {edition: classic}
players: [Ann, Bob, Cy, Di]
play:
  - expect: {deck_size: 31}
---
format: 1
name: The deck of classic Russia holds 35 cards with 5 players
ruleset: classic/russia
when: {edition: classic}
players: [Ann, Bob, Cy, Di, Ed]
play:
  - expect: {deck_size: 35}
---
format: 1
name: The deck of recharged Russia holds 29 cards with 2 players
ruleset: recharged/russia
when: {edition: recharged}
players: [Ann, Bob]
play:
  - expect: {deck_size: 29}
---
format: 1
name: The deck of recharged Russia holds 27 cards with 3 players
ruleset: recharged/russia
when: {edition: recharged}
players: [Ann, Bob, Cy]
play:
  - expect: {deck_size: 27}
---
format: 1
name: The deck of recharged Russia holds 31 cards with 4 players
ruleset: recharged/russia
when: {edition: recharged}
players: [Ann, Bob, Cy, Di]
play:
  - expect: {deck_size: 31}
---
format: 1
name: The deck of recharged Russia holds 35 cards with 5 players
ruleset: recharged/russia
when: {edition: recharged}
players: [Ann, Bob, Cy, Di, Ed]
play:
  - expect: {deck_size: 35}
