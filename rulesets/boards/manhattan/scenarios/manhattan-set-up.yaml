format: 1
name: Two players in Manhattan have no Trust, play without three plants and end at 18 houses
ruleset: recharged/manhattan
players: [Ann, Bob]
deal: {order: [Ann, Bob]}
play:
  - expect: {phase: auction, order: [Ann, Bob], unused_plants: [20, 22, 37], end_cities: 18}
---
format: 1
name: Manhattan stays in Step 1
ruleset: recharged/manhattan
players: [Ann, Bob, Cy]
given: {round: 8, phase: build, turn: Ann, cities: {Ann: 12}}
play:
  - Ann: pass
  - expect: {phase: bureaucracy, step: 1}
---
format: 1
name: The deck of Manhattan holds 27 cards with 2 players
ruleset: recharged/manhattan
players: [Ann, Bob]
play:
  - expect: {deck_size: 27}
---
format: 1
name: The deck of Manhattan holds 27 cards with 3 players
ruleset: recharged/manhattan
players: [Ann, Bob, Cy]
play:
  - expect: {deck_size: 27}
---
format: 1
name: The deck of Manhattan holds 30 cards with 4 players
ruleset: recharged/manhattan
players: [Ann, Bob, Cy, Di]
play:
  - expect: {deck_size: 30}
---
format: 1
name: The deck of Manhattan holds 30 cards with 5 players
ruleset: recharged/manhattan
players: [Ann, Bob, Cy, Di, Ed]
play:
  - expect: {deck_size: 30}
