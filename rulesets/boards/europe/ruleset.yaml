format: 1
name: Europe
about: Seven regions and uneven fuel tracks. The market holds nine plants until Step 2.
extends: recharged
map: europe
facts:
  single_source: >
    Everything, from boardgamers/powergrid. A second program agrees on the fuel figures, the market and most links,
    but has five more links. The printed board may expect another set of plants.
    It comes in the Deluxe box, which has 27 coal, 24 gas, 20 oil and no garbage. We use the base box's fuels.
  our_reading: If Step 3 comes first, Step 2's removal is not replaced either.

fuel_markets:
  main:
    tracks:
      coal: {1-3: 4, 4-9: 2}
      oil: {1-8: 2, 9: 4}
      uranium: {7-9: 2, 10-16: 0}
opening_price: {coal: 2, oil: 3, garbage: 3, uranium: 8}
refill:
  coal:
    2-3 players: {step 1: 2, step 2: 6, step 3: 2}
    4 players: {step 1: 3, step 2: 7, step 3: 4}
    5 players: {step 1: 3, step 2: 8, step 3: 4}
    6 players: {step 1: 5, step 2: 10, step 3: 5}
  oil:
    2-3 players: {step 1: 2, step 2: 2, step 3: 3}
    4 players: {step 1: 3, step 2: 3, step 3: 4}
    5 players: {step 1: 4, step 2: 3, step 3: 5}
    6 players: {step 1: 4, step 2: 5, step 3: 6}
  garbage:
    2-3 players: {step 1: 2, step 2: 3, step 3: 5}
    4 players: {step 1: 3, step 2: 4, step 3: 5}
    5 players: {step 1: 3, step 2: 5, step 3: 7}
    6 players: {step 1: 4, step 2: 6, step 3: 8}
  uranium:
    2-3 players: {step 1: 1, step 2: 1, step 3: 2}
    4 players: {step 1: 1, step 2: 2, step 3: 2}
    5 players: {step 1: 2, step 2: 3, step 3: 3}
    6 players: {step 1: 2, step 2: 3, step 3: 4}
market_size: 9
tables:
  low_plants_removed:
    says: The plants up to 15 that are removed unseen at set-up.
    values: {2 players: 1, 3 players: 2, 4 players: 1, 5-6 players: 0}
  high_plants_removed:
    says: The plants above 15 that are removed unseen at set-up.
    values: {2 players: 5, 3 players: 6, 4 players: 3, 5-6 players: 0}

disable: [lowest-opening-market, random-opening-market, top-plants, plug-on-top, remove-cards]

rules:
  low-plants-open:
    says: Random plants up to 15 form the market. Then some of the low and of the high plants are removed unseen.
    rule: |
      value low_plants: list of plant = [plant for plant in deck if plant.number <= 15]
      on deal_market:
          draw_at_random(low_plants, market_size, market)
      on thin_deck:
          draw_at_random(low_plants, low_plants_removed, box)
          draw_at_random(deck - low_plants, high_plants_removed, box)
  high-plant-on-top:
    says: If a plant up to 15 tops the shuffled deck, it trades places with the uppermost higher one.
    rule: |
      on stack_deck:
          for high in take(deck - low_plants, 1):
              swap(first(deck) otherwise high, high)
  step-2:
    replace: true
    says: When Step 2 begins, the lowest plant leaves and is not replaced.
    rule: |
      on step_start when step == 2:
          move lowest(market) to box
