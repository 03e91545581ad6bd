format: 1
name: Base
about: What every edition shares. An edition adds how the deck is dealt and when Step 2 starts.
players: 2-6
steps: 3

deal: [draw_order, choose_zone, gather_cards, deal_market, reserve_top, thin_deck, stack_deck]
setup: [stock_markets, opening_moves]
round: [player_order, auction, resources, build, bureaucracy]
phases:
  player_order: {kind: automatic, before: [determine_order]}
  auction: {kind: auction, before: [auction_start], after: [auction_end]}
  resources: {kind: buying, before: [resources_start], after: [resources_end]}
  build: {kind: building, before: [build_start], after: [end_check, build_end]}
  bureaucracy: {kind: powering, before: [bureaucracy_start], after: [resupply, market_update]}

fuels:
  coal: {tokens: 24, colour: "#8a5a2b"}
  oil: {tokens: 24, colour: "#2b2b33"}
  garbage: {tokens: 24, colour: "#e0b420"}
  uranium: {tokens: 12, colour: "#d1352b"}
fuel_markets:
  main:
    says: The fuel market.
    tracks:
      coal: {1-8: 3}
      oil: {1-8: 3}
      garbage: {1-8: 3}
      uranium: {1-8: 1, 10: 1, 12: 1, 14: 1, 16: 1}
slots: [{price: 10, step: 1}, {price: 15, step: 2}, {price: 20, step: 3}]

piles:
  market: {sorted: true, says: "The plant market, lowest first."}
  deck: {hidden: true, says: The cards still to be drawn.}
  box: {hidden: true, says: The cards that are out of the game.}
  deck_top: {hidden: true, says: "During the deal, the cards that will top the deck."}
  shuffling: {hidden: true, says: The cards among which a random draw is being made.}
cards:
  step3: {says: The card that brings Step 3.}
plants:
  3: {fuel: oil, burns: 2, powers: 1}
  4: {fuel: coal, burns: 2, powers: 1}
  5: {fuel: [coal, oil], burns: 2, powers: 1}
  6: {fuel: garbage, burns: 1, powers: 1}
  7: {fuel: oil, burns: 3, powers: 2}
  8: {fuel: coal, burns: 3, powers: 2}
  9: {fuel: oil, burns: 1, powers: 1}
  10: {fuel: coal, burns: 2, powers: 2}
  11: {fuel: uranium, burns: 1, powers: 2}
  12: {fuel: [coal, oil], burns: 2, powers: 2}
  13: {powers: 1}
  14: {fuel: garbage, burns: 2, powers: 2}
  15: {fuel: coal, burns: 2, powers: 3}
  16: {fuel: oil, burns: 2, powers: 3}
  17: {fuel: uranium, burns: 1, powers: 2}
  18: {powers: 2}
  19: {fuel: garbage, burns: 2, powers: 3}
  20: {fuel: coal, burns: 3, powers: 5}
  21: {fuel: [coal, oil], burns: 2, powers: 4}
  22: {powers: 2}
  23: {fuel: uranium, burns: 1, powers: 3}
  24: {fuel: garbage, burns: 2, powers: 4}
  25: {fuel: coal, burns: 2, powers: 5}
  26: {fuel: oil, burns: 2, powers: 5}
  27: {powers: 3}
  28: {fuel: uranium, burns: 1, powers: 4}
  29: {fuel: [coal, oil], burns: 1, powers: 4}
  30: {fuel: garbage, burns: 3, powers: 6}
  31: {fuel: coal, burns: 3, powers: 6}
  32: {fuel: oil, burns: 3, powers: 6}
  33: {powers: 4}
  34: {fuel: uranium, burns: 1, powers: 5}
  35: {fuel: oil, burns: 1, powers: 5}
  36: {fuel: coal, burns: 3, powers: 7}
  37: {powers: 4}
  38: {fuel: garbage, burns: 3, powers: 7}
  39: {fuel: uranium, burns: 1, powers: 6}
  40: {fuel: oil, burns: 2, powers: 6}
  42: {fuel: coal, burns: 2, powers: 6}
  44: {powers: 5}
  46: {fuel: [coal, oil], burns: 3, powers: 7}
  50: {powers: 6}

tables:
  start_money: {says: The money that each player starts with., values: 50}
  money_hidden: {says: Whether players hide their money from each other., type: bool, values: true}
  house_limit: {says: The houses that each player can build., values: 22}
  plant_limit: {says: The plants that a player may keep., values: 3}
  market_size: {says: The plants in the opening market., values: 8}
  current_market_size: {says: "How many of the lowest plants can be offered, before Step 3.", values: 4}
  unused_plants: {says: Plants that stay out of the game., type: list of plant, values: []}
  opening_plants: {says: Plants that are sure to be in the opening market., type: list of plant, values: []}
  top_plants: {says: "Plants put at the top of the deck, uppermost first.", type: list of plant, values: []}
  regions_in_play:
    says: The regions in the playing zone.
    values: {2-3 players: 3, 4 players: 4, 5-6 players: 5}
  step_2_cities:
    says: The network size that starts Step 2.
    reachable_in_step: 1
    values: {2-5 players: 7, 6 players: 6}
  end_cities:
    says: The network size that ends the game.
    reachable_in_step: 3
    values: {3-4 players: 17, 5 players: 15, 6 players: 14}
  payment:
    says: The income for powering so many cities.
    by: [cities]
    values: {0: 10, 1: 22, 2: 33, 3: 44, 4: 54, 5: 64, 6: 73, 7: 82, 8: 90, 9: 98, 10: 105,
      11: 112, 12: 118, 13: 124, 14: 129, 15: 134, 16: 138, 17: 142, 18: 145, 19: 148, 20+: 150}
  opening_price:
    says: The cheapest price of each fuel at the start; every space from there upwards is full.
    by: [fuel, source]
    type: number or none
    values: {coal: 1, oil: 3, garbage: 7, uranium: 14}
  refill:
    says: The tokens that return to the market each round.
    by: [fuel, source]
    values:
      coal:
        2 players: {step 1: 3, step 2: 4, step 3: 3}
        3 players: {step 1: 4, step 2: 5, step 3: 3}
        4 players: {step 1: 5, step 2: 6, step 3: 4}
        5 players: {step 1: 5, step 2: 7, step 3: 5}
        6 players: {step 1: 7, step 2: 9, step 3: 6}
      oil:
        2 players: {step 1: 2, step 2: 2, step 3: 4}
        3 players: {step 1: 2, step 2: 3, step 3: 4}
        4 players: {step 1: 3, step 2: 4, step 3: 5}
        5 players: {step 1: 4, step 2: 5, step 3: 6}
        6 players: {step 1: 5, step 2: 6, step 3: 7}
      garbage:
        2 players: {step 1: 1, step 2: 2, step 3: 3}
        3 players: {step 1: 1, step 2: 2, step 3: 3}
        4 players: {step 1: 2, step 2: 3, step 3: 4}
        5 players: {step 1: 3, step 2: 3, step 3: 5}
        6 players: {step 1: 3, step 2: 5, step 3: 6}
      uranium:
        2 players: {step 1: 1, step 2: 1, step 3: 1}
        3 players: {step 1: 1, step 2: 1, step 3: 1}
        4 players: {step 1: 1, step 2: 2, step 3: 2}
        5 players: {step 1: 2, step 2: 3, step 3: 2}
        6 players: {step 1: 2, step 2: 3, step 3: 3}

rules:
  # Set-up
  opening-order:
    says: The first player order is drawn by lot.
    rule: |
      on draw_order:
          shuffle_order()
  playing-zone:
    says: The game is played on a connected zone of regions.
    rule: |
      on choose_zone:
          draw_zone()
  gather-plants:
    plumbing: true
    says: The deck is made of every plant that this game uses.
    rule: |
      on gather_cards:
          move plants - unused_plants to deck
  opening-plants:
    says: The opening plants go to the market.
    rule: |
      on deal_market:
          move opening_plants - unused_plants to market
  top-plants:
    group: usual-deal
    says: The plants meant for the top of the deck are kept out of the shuffle.
    rule: |
      on reserve_top:
          move [plant for plant in top_plants if plant in deck] to deck_top
  random-draw:
    plumbing: true
    says: A random draw from part of the deck is made unseen.
    rule: |
      procedure draw_at_random(among: list of plant, how_many: number, pile: pile):
          move among to shuffling
          shuffle(shuffling)
          move take(shuffling, how_many) to pile
          move shuffling to deck
  removable-plants:
    plumbing: true
    says: Any plant in the deck may be among those removed at set-up.
    rule: |
      value removable(plant: plant): bool = true
  stack-deck:
    says: The deck is shuffled, and its reserved cards go on top.
    rule: |
      on stack_deck:
          shuffle(deck)
          move deck_top to top of deck
  step-3-card-last:
    group: usual-deal
    says: The Step 3 card starts at the bottom of the deck.
    rule: |
      on stack_deck:
          move step3 to bottom of deck
  opening-fuel:
    says: Each fuel track is filled from its opening price upwards.
    rule: |
      on stock_markets:
          for source in sources:
              for fuel in fuels:
                  restock(source, fuel, spaces_from(source, fuel, opening_price(fuel, source)))
  starting-money:
    says: Each player gets the starting money.
    rule: |
      on stock_markets:
          for player in players:
              pay(player, start_money)

  # Player order
  leader-first:
    says: Players are ordered by most cities, then by highest plant; those still level keep their order.
    rule: |
      procedure sort_players():
          set_order([p for p in order by most network_size(p), most highest(p.plants).sort_key otherwise 0])
  new-order:
    says: From round 2, the player order is worked out anew each round.
    rule: |
      on determine_order when round > 1:
          sort_players()
  first-round-order:
    says: In round 1, the order drawn by lot lasts only until the auction is over.
    rule: |
      on auction_end when round == 1:
          sort_players()
  last-player-first:
    says: Fuel is bought, and houses are built, in reverse player order.
    rule: |
      phase_order = reversed(inherited) when phase in ["resources", "build"]

  # The auction
  current-market:
    group: future-market
    says: Until Step 3, only the lowest plants of the market can be offered.
    rule: |
      available = take(market, current_market_size) when step < 3
  must-buy:
    says: In round 1, a player who is able to offer a plant has to.
    rule: |
      forbid opt_out when round == 1 and can_offer(player)
  last-bidder:
    says: With no rival left in the auction phase, a plant goes for its minimum bid.
    rule: |
      maximum_bid = minimum_bid(player, plant) when count(waiting) == 1
  note-sales:
    plumbing: true
    says: A round has had a sale once a player has bought a plant in it.
    rule: |
      var plant_sold: bool = false reset each round
      on plant_bought:
          plant_sold = true
  discount-token:
    plumbing: true
    says: The discount token is on no plant, unless an edition's rule puts it on one.
    rule: |
      var discount: plant or none = none

  # The plant market
  drawing:
    says: A drawn card joins the market. An empty deck gives nothing.
    rule: |
      event card_drawn(card: plant)
      procedure draw_plant():
          let card = top of deck
          if card != none:
              move card to market
              card_drawn(card)
  replace-lowest:
    says: To replace the lowest plant, take it out of the game and draw.
    rule: |
      procedure replace_lowest():
          move lowest(market) to box
          draw_plant()
  replace-sold-plant:
    says: A plant that is taken from the market is replaced at once.
    rule: |
      on plant_taken:
          draw_plant()
  bury-highest:
    group: future-market
    says: Until Step 3, each round ends with the highest plant going under the deck, and a draw.
    rule: |
      value plant_to_bury: plant or none = highest(market)
      on market_update when step < 3 and plant_to_bury != none:
          move plant_to_bury to bottom of deck
          draw_plant()
  retire-lowest:
    says: In Step 3, each round ends with the lowest plant being replaced.
    rule: |
      on market_update when step == 3:
          replace_lowest()

  # Fuel and income
  double-storage:
    says: A plant stores fuel for two runs.
    rule: |
      plant_storage = 2 * plant.burns
  income:
    says: A player is paid by the payment table for the cities they power.
    rule: |
      income = payment(powered)
  refill:
    says: Each round, tokens from the supply refill the dearest empty spaces.
    rule: |
      on resupply:
          for source in sources:
              for fuel in fuels:
                  restock(source, fuel, refill(fuel, source))

  # The steps
  largest-network:
    plumbing: true
    says: The steps and the end go by the largest network that a player has.
    rule: |
      value most_cities: number = max(network_size(player) for player in players)
  step-2:
    says: When Step 2 begins, the lowest plant is replaced.
    rule: |
      on step_start when step == 2:
          replace_lowest()
  step-3-card:
    says: >
      Drawing the Step 3 card has the deck shuffled. In an auction the card stays in the market until the
      phase ends; at any other time it leaves at once, and so does the lowest plant.
    rule: |
      var step_3_due: bool = false
      procedure clear_step_3_card():
          move step3 to box
          move lowest(market) to box
      on card_drawn when card == step3:
          step_3_due = true
          shuffle(deck)
          if phase != "auction":
              clear_step_3_card()
  step-3:
    says: Step 3 begins after the phase in which its card was drawn. If Step 2 has not begun, it comes first.
    rule: |
      on phase_end when step_3_due:
          if step == 1:
              begin_step(2)
          if step3 in market:
              clear_step_3_card()
          step_3_due = false
          begin_step(3)

  # The end
  game-end:
    says: The game ends after a building phase in which a network has reached the end size.
    rule: |
      on end_check when most_cities >= end_cities:
          end_game()
  most-powered-wins:
    says: The player who can power the most cities wins.
    rule: |
      rank "cities powered" by most can_power(player)
  money-breaks-ties:
    says: Of players who power equally many, the richer is ahead.
    rule: |
      rank "money" by most player.money
