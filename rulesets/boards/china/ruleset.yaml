format: 1
name: China
about: A planned economy. Plants come in ascending order, into a small market that is all on offer.
extends: recharged
map: china
facts:
  publisher: The set-up, the market sizes and draws, and that there is no discount token, as quoted by others.
  single_source: The fuel figures and the other changes to the market and the steps, from boardgamers/powergrid.
  our_reading: Three plants in round 1 against the Trust.

opening_price: {coal: 5, oil: 5, garbage: 7, uranium: null}
refill:
  coal:
    2 players: {step 1: 4, step 2: 4, step 3: 3}
    3 players: {step 1: 5, step 2: 5, step 3: 3}
    4 players: {step 1: 6, step 2: 6, step 3: 4}
    5 players: {step 1: 7, step 2: 7, step 3: 5}
    6 players: {step 1: 9, step 2: 9, step 3: 6}
  oil:
    2 players: {step 1: 2, step 2: 2, step 3: 4}
    3 players: {step 1: 3, step 2: 3, step 3: 4}
    4 players: {step 1: 4, step 2: 4, step 3: 5}
    5 players: {step 1: 5, step 2: 5, step 3: 6}
    6 players: {step 1: 6, step 2: 6, step 3: 7}
  garbage:
    2 players: {step 1: 2, step 2: 2, step 3: 1}
    3 players: {step 1: 2, step 2: 2, step 3: 1}
    4 players: {step 1: 3, step 2: 3, step 3: 2}
    5 players: {step 1: 3, step 2: 3, step 3: 3}
    6 players: {step 1: 5, step 2: 5, step 3: 3}
  uranium:
    2 players: {step 1: 1, step 2: 1, step 3: 1}
    3 players: {step 1: 1, step 2: 1, step 3: 1}
    4 players: {step 1: 2, step 2: 2, step 3: 2}
    5 players: {step 1: 3, step 2: 3, step 3: 2}
    6 players: {step 1: 3, step 2: 3, step 3: 3}

unused_plants:
  2-3 players: [3, 4, 9, 11, 16, 18, 20, 24, 30, 33, 46]
  4 players: [3, 4, 11, 18, 24, 33, 46]
  5-6 players: [3, 4, 33]
opening_plants: []
top_plants: []
market_size: {2 players: 2, 3 players: 3, 4 players: 4, 5 players: 5, 6 players: 6}
tables:
  planned_market_size:
    says: The plants in the market after round 1.
    values: {step 1-2: {2-3 players: 2, 4 players: 3, 5 players: 4, 6 players: 5}, step 3: 4}
  fewest_draws:
    says: The cards drawn each round of Steps 1 and 2, however full the market is.
    values: {2-3 players: 1, 4-5 players: 2, 6 players: 3}

disable: [random-opening-market, lowest-opening-market, plugs, plug-on-top, top-plants, remove-cards,
  removable-plants, random-draw, current-market, discount, discount-knocked-off, discount-unsold, minimum-rule,
  nothing-sold, bury-highest, step-3-card-last, step-3]

rules:
  planned-opening-market:
    says: The opening market is dealt from the lowest plants.
    rule: |
      on deal_market:
          move take(deck, market_size - count(market)) to market
  stack-deck:
    replace: true
    says: >
      The deck holds the plants up to 30 in ascending order; then those up to 35 and the Step 3 card,
      shuffled; then the rest, shuffled.
    rule: |
      procedure shuffle_under(group: list of plant):
          move group to shuffling
          shuffle(shuffling)
          move cards(shuffling) to bottom of deck
      on stack_deck:
          let high = [plant for plant in deck if plant.number > 35]
          shuffle_under([plant for plant in deck - high if plant.number > 30] + [step3])
          shuffle_under(high)
  replace-sold-plant:
    replace: true
    says: A plant that is taken from the market is replaced at once only in Step 3.
    rule: |
      on plant_taken when step == 3:
          draw_plant()
  planned-market:
    says: >
      In Steps 1 and 2 the bureaucracy phase starts with the fewest draws, or more to fill the market. Then
      the lowest plants leave until the market is down to its size.
    rule: |
      procedure trim_market():
          move take(market, count(market) - planned_market_size) to box
      on bureaucracy_start when step < 3:
          let drawn = 0
          while step < 3 and top of deck != none and (drawn < fewest_draws or count(market) < planned_market_size):
              draw_plant()
              drawn = drawn + 1
          trim_market()
  step-3-card:
    replace: true
    says: >
      The Step 3 card leaves with the lowest plant, and the deck is not shuffled. Step 3 begins at once,
      even straight from Step 1, and the market is brought to its size.
    rule: |
      on card_drawn when card == step3:
          move step3 to box
          move lowest(market) to box
          begin_step(3)
          move take(deck, planned_market_size - count(market)) to market
          trim_market()

sections:
  - when: {module: trust}
    market_size: 3
