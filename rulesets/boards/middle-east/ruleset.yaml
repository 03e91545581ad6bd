format: 1
name: Middle East
about: An oil glut. Garbage and uranium plants wait for Step 2, which the Step 3 card starts. Coal stands for gas.
extends: recharged
map: middle-east
facts:
  publisher: The glut of oil, that garbage and uranium plants open in Step 2, and that the coal tokens are natural gas.
  single_source: >
    The map, every figure and all other rules, from boardgamers/powergrid. How the oil moves down its track is that
    program's own model, and so is doubtful.
  our_reading: No second plant goes under the deck if the first one's replacement is the Step 3 card.

fuels: {garbage: {tokens: 21}, uranium: {tokens: 11}}
fuel_markets:
  main:
    tracks: {oil: {1: 24}, garbage: {1: 0}, uranium: {1: 0}}  # the oil space at 1 has room for every token
opening_price: {coal: 2, oil: 2, garbage: 8, uranium: 12}
refill:
  coal:
    2-3 players: {step 1: 2, step 2: 1, step 3: 1}
    4 players: {step 1: 3, step 2: 2, step 3: 2}
    5 players: {step 1: 4, step 2: 3, step 3: 2}
    6 players: {step 1: 5, step 2: 4, step 3: 3}
  oil:
    2-3 players: {step 1: 5, step 2: 3, step 3: 2}
    4 players: {step 1: 6, step 2: 3, step 3: 2}
    5 players: {step 1: 8, step 2: 4, step 3: 3}
    6 players: {step 1: 9, step 2: 5, step 3: 4}
  garbage:
    2-3 players: {step 1: 1, step 2: 3, step 3: 4}
    4 players: {step 1: 1, step 2: 4, step 3: 6}
    5 players: {step 1: 1, step 2: 4, step 3: 8}
    6 players: {step 1: 1, step 2: 6, step 3: 9}
  uranium:
    2-3 players: {step 1: 0, step 2: 2, step 3: 2}
    4 players: {step 1: 0, step 2: 3, step 3: 3}
    5 players: {step 1: 0, step 2: 3, step 3: 4}
    6 players: {step 1: 0, step 2: 4, step 3: 5}

disable: [step-2-trigger]

rules:
  refill:
    replace: true
    says: >
      Tokens from the supply refill the dearest empty spaces, but oil goes on from its cheapest token. For each oil
      token that the supply lacks, the dearest one on the market moves to the cheap end.
    rule: |
      on resupply:
          for source in sources:
              for fuel in fuels - [oil]:
                  restock(source, fuel, refill(fuel, source))
              let lacking = refill(oil, source) - oil.supply
              restock_below(source, oil, refill(oil, source))
              cheapen_stock(source, oil, lacking)
  step-1-ban:
    says: >
      In Step 1, a garbage or uranium plant in the current market is replaced at once. Plants 6, 11 and 14 leave the
      game, and any other goes under the deck. If no card could end this, the market stays short.
    rule: |
      value banned(plant: plant): bool = plant burns garbage or plant burns uranium
      value first_banned: plant or none = first(plant for plant in take(market, current_market_size) if banned(plant))
      value could_stay(card: plant): bool = not banned(card)
          or count(plant for plant in market if plant.sort_key < card.sort_key) >= current_market_size
      on stock_markets, card_drawn, plant_taken:
          while step == 1 and first_banned != none:
              if first_banned in [6, 11, 14]:
                  move first_banned to box
              else:
                  move first_banned to bottom of deck
              if any(could_stay(next) for next in cards(deck)):
                  draw_plant()
  step-3-card-starts-step-2:
    says: >
      The first time that the Step 3 card is drawn, the deck is shuffled, the card goes under it and is replaced, and
      Step 2 begins. In an auction, this waits for the end of the phase.
    before: step-3-card
    rule: |
      var card_went_back: bool = false
      value first_time: bool = step == 1 and not card_went_back
      procedure start_step_2():
          card_went_back = true
          shuffle(deck)
          move step3 to bottom of deck
          draw_plant()
          begin_step(2)
      on card_drawn when card == step3 and first_time:
          skip("step-3-card")
          if phase != "auction":
              start_step_2()
      on phase_end when step3 in market and first_time:
          start_step_2()
  second-removal:
    says: When Step 2 begins, the lowest plant is replaced a second time.
    rule: |
      on step_start when step == 2:
          replace_lowest()
  bury-twice:
    says: In Step 2, the highest plant goes under the deck twice a round, unless the first draw is the Step 3 card.
    before: bury-highest
    rule: |
      on market_update when step == 2:
          move plant_to_bury to bottom of deck
          draw_plant()
          if step_3_due:
              skip("bury-highest")
