format: 1
name: North America
about: Seven regions and uneven fuel tracks. New York and Mexico City are two cities each.
extends: recharged
map: north-america
facts:
  single_source: >
    Everything, from boardgamers/powergrid. The printed board may expect another set of plants.
    It comes in the Deluxe box, which has 27 coal, 24 gas, 20 oil and no garbage. We use the base box's fuels.

fuel_markets:
  main:
    tracks:
      coal: {1-3: 4, 4-9: 2}
      oil: {1-8: 2, 9: 4}
      uranium: {7-9: 2, 10-16: 0}
opening_price: {coal: 2, oil: 4, garbage: 3, uranium: 9}
refill:
  coal:
    2-3 players: {step 1: 2, step 2: 5, step 3: 2}
    4 players: {step 1: 3, step 2: 6, step 3: 3}
    5 players: {step 1: 4, step 2: 7, step 3: 4}
    6 players: {step 1: 5, step 2: 8, step 3: 5}
  oil:
    2-3 players: {step 1: 3, step 2: 1, step 3: 3}
    4 players: {step 1: 3, step 2: 2, step 3: 4}
    5 players: {step 1: 4, step 2: 2, step 3: 5}
    6 players: {step 1: 5, step 2: 3, step 3: 6}
  garbage:
    2-3 players: {step 1: 2, step 2: 2, step 3: 4}
    4 players: {step 1: 3, step 2: 3, step 3: 5}
    5 players: {step 1: 3, step 2: 3, step 3: 6}
    6 players: {step 1: 4, step 2: 4, step 3: 7}
  uranium:
    2-4 players: {step 1: 2, step 2: 1, step 3: 2}
    5 players: {step 1: 3, step 2: 2, step 3: 3}
    6 players: {step 1: 3, step 2: 2, step 3: 4}
