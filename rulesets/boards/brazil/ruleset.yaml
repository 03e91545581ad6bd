format: 1
name: Brazil
about: Little coal comes back each round, but much oil and garbage. Every garbage plant is in the game.
extends: recharged
map: brazil
facts:
  single_source: >
    Everything, from boardgamers/powergrid. Its opening fuel market equals classic Germany's, and may not be
    the printed one.

opening_price: {garbage: 7}
refill:
  coal:
    2 players: {step 1: 1, step 2: 2, step 3: 3}
    3 players: {step 1: 1, step 2: 2, step 3: 3}
    4 players: {step 1: 2, step 2: 3, step 3: 4}
    5 players: {step 1: 3, step 2: 3, step 3: 5}
    6 players: {step 1: 3, step 2: 5, step 3: 6}
  oil:
    2 players: {step 1: 3, step 2: 4, step 3: 3}
    3 players: {step 1: 4, step 2: 5, step 3: 3}
    4 players: {step 1: 5, step 2: 6, step 3: 4}
    5 players: {step 1: 5, step 2: 7, step 3: 5}
    6 players: {step 1: 7, step 2: 9, step 3: 6}
  garbage:
    2 players: {step 1: 2, step 2: 2, step 3: 4}
    3 players: {step 1: 2, step 2: 3, step 3: 4}
    4 players: {step 1: 3, step 2: 4, step 3: 5}
    5 players: {step 1: 4, step 2: 5, step 3: 6}
    6 players: {step 1: 5, step 2: 6, step 3: 7}

rules:
  garbage-plants-stay:
    says: No garbage plant is removed at set-up.
    rule: |
      removable = false when plant burns garbage

sections:
  - when: {edition: classic}
    top_plants: [13, 14]
  - when: {edition: recharged}
    opening_plants: [6, 14]
