format: 1
name: Classic
about: The 2004 edition.
extends: base
facts:
  rulebook: The 2004 rulebook; the payment and refill tables as in Eric Postpischil's summary of it.

plant_limit: {2 players: 4}
step_2_cities: {2 players: 10}
end_cities: {2 players: 21}
top_plants: [13]
tables:
  cards_removed:
    says: The plants removed unseen at set-up.
    values: {2-3 players: 8, 4 players: 4, 5-6 players: 0}

rules:
  lowest-opening-market:
    group: usual-deal
    says: Any room left in the opening market goes to the lowest plants.
    rule: |
      on deal_market:
          move take(deck - top_plants, market_size - count(market)) to market
  remove-cards:
    group: usual-deal
    says: Some plants are removed from the deck unseen.
    rule: |
      on thin_deck:
          draw_at_random([plant for plant in deck if removable(plant)], cards_removed, box)
  minimum-rule:
    group: edition-market-rules
    says: A plant whose number is no higher than the largest network leaves the market, and is replaced.
    rule: |
      on house_built, card_drawn:
          while any(plant.number <= most_cities for plant in take(market, 1)):
              replace_lowest()
  nothing-sold:
    group: edition-market-rules
    says: After an auction phase without a sale, the lowest plant is replaced.
    rule: |
      on auction_end when not plant_sold:
          replace_lowest()
  step-2-trigger:
    says: Step 2 begins at the end of a building phase in which a network has reached its size.
    rule: |
      on build_end when step == 1 and most_cities >= step_2_cities:
          begin_step(2)
  cities-break-ties:
    says: Of players level on money too, the one with more cities is ahead.
    rule: |
      rank "cities" by most network_size(player)
