format: 1
name: In Bremen eleven plants are out with four players
ruleset: recharged/bremen
players: [Ann, Bob, Cy, Di]
play:
  - expect: {unused_plants: [11, 17, 23, 28, 31, 34, 36, 38, 39, 46, 50], step_2_cities: 5, end_cities: 13}
---
format: 1
name: In Bremen nine plants are out with five players
ruleset: recharged/bremen
players: [Ann, Bob, Cy, Di, Ed]
play:
  - expect: {unused_plants: [11, 17, 23, 28, 34, 36, 38, 39, 46], step_2_cities: 5, end_cities: 12}
---
format: 1
name: Six players in Bremen start Step 2 at 4 districts, and end at 11
ruleset: recharged/bremen
players: [Ann, Bob, Cy, Di, Ed, Flo]
play:
  - expect: {step_2_cities: 4, end_cities: 11}
---
format: 1
name: The deck of Bremen holds 24 cards with 2 players
ruleset: recharged/bremen
players: [Ann, Bob]
play:
  - expect: {deck_size: 24}
---
format: 1
name: The deck of Bremen holds 24 cards with 3 players
ruleset: recharged/bremen
players: [Ann, Bob, Cy]
play:
  - expect: {deck_size: 24}
---
format: 1
name: The deck of Bremen holds 24 cards with 4 players
ruleset: recharged/bremen
players: [Ann, Bob, Cy, Di]
play:
  - expect: {deck_size: 24}
---
format: 1
name: The deck of Bremen holds 26 cards with 5 players
ruleset: recharged/bremen
players: [Ann, Bob, Cy, Di, Ed]
play:
  - expect: {deck_size: 26}
