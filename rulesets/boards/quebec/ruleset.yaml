format: 1
name: Québec
about: Ecological plants, those that burn no fuel, come early and never go under the deck.
extends: recharged
map: quebec
facts:
  summary: >
    The top of the classic deck. Ecological plants never go under the deck; one summary may mean that they never
    leave the market unsold at all.
  single_source: >
    The map, the fuel figures, the rest of the set-up, and which plant goes under the deck instead, from
    boardgamers/powergrid.
  our_reading: Plant 50 is ecological.

opening_price: {coal: 2, oil: 2, garbage: 7}
refill:
  coal:
    2 players: {step 1: 3, step 2: 3, step 3: 3}
    3 players: {step 1: 4, step 2: 4, step 3: 3}
    4 players: {step 1: 5, step 2: 4, step 3: 4}
    5 players: {step 1: 5, step 2: 5, step 3: 5}
    6 players: {step 1: 7, step 2: 6, step 3: 6}
  oil:
    2 players: {step 1: 2, step 2: 2, step 3: 3}
    3 players: {step 1: 2, step 2: 3, step 3: 3}
    4 players: {step 1: 3, step 2: 4, step 3: 4}
    5 players: {step 1: 4, step 2: 5, step 3: 4}
    6 players: {step 1: 5, step 2: 6, step 3: 5}

rules:
  ecological-plants-stay:
    says: No plant that runs without fuel is removed at set-up.
    rule: |
      removable = false when plant.fuel_free
  ecological-plants-never-buried:
    says: The plant that goes under the deck is the highest one that needs fuel. If there is none, none goes.
    rule: |
      plant_to_bury = highest(plant for plant in market if not plant.fuel_free)

sections:
  - when: {edition: classic}
    top_plants: [13, 18, 22]
  - when: {edition: recharged}
    top_plants: [18, 22]
