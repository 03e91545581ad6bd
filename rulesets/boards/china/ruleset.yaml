format: 1
name: China
about: A planned economy. Plants come in ascending order, into a small market that is all on offer.
extends: recharged
map: china
facts:
  publisher: The set-up, the market sizes, the fewest draws, and that there is no discount token, as quoted by others.
  single_source: >
    The map, the fuel figures, and the other changes to the plant market and the steps, from boardgamers/powergrid.
    That Step 3 begins at once is doubtful, since it goes against the base game.
  our_reading: Three plants in round 1 against the Trust. The Step 3 card leaves even if Step 2's draw turns it up.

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
market_size: {2 players: 2, 3 players: 3, 4 players: 4, 5 players: 5, 6 players: 6}
tables:
  planned_market_size:
    says: The size that the market is brought to in each bureaucracy phase.
    values: {step 1-2: {2-3 players: 2, 4 players: 3, 5 players: 4, 6 players: 5}, step 3: 4}
  fewest_draws:
    says: The cards drawn in each bureaucracy phase, however full the market is.
    values: {step 1-2: {2-3 players: 1, 4-5 players: 2, 6 players: 3}, step 3: 0}

disable: [usual-deal, edition-market-rules, future-market, step-3]

rules:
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
  planned-opening-market:
    says: The opening market is dealt from the top of the deck.
    rule: |
      on stack_deck:
          move take(deck, market_size) to market
  replace-sold-plant:
    replace: true
    says: A plant that is taken from the market is replaced at once only in Step 3.
    rule: |
      on plant_taken when step == 3:
          draw_plant()
  planned-market:
    says: >
      The bureaucracy phase starts with the fewest draws, or more to fill the market. Then the lowest plants
      leave until the market is down to its size.
    rule: |
      on bureaucracy_start:
          for draw in numbers(1, size of deck):
              if draw <= fewest_draws or count(market) < planned_market_size:
                  draw_plant()
          move take(market, count(market) - planned_market_size) to box
  step-3-card:
    replace: true
    says: >
      The Step 3 card leaves with the lowest plant, and the deck is not shuffled. Step 3 begins at once,
      even straight from Step 1.
    rule: |
      on card_drawn when card == step3:
          move step3 to box
          move lowest(market) to box
          begin_step(3)

sections:
  - when: {module: trust}
    market_size: 3
