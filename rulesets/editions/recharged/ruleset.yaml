format: 1
name: Recharged
about: The 2018 edition, with the discount token and, for two players, the Trust.
extends: base
facts:
  rulebook: The 2018 rulebook.
  our_reading: >
    Our copy of the rulebook has lost some tables. Garbage from 6 follows from its refill example; the other
    figures agree with public implementations.

card_backs: [{name: Plug, when: is_plug}, {name: Socket}]
end_cities: {2 players: 18}
opening_price: {garbage: 6}
tables:
  plugs_removed:
    says: The plug plants removed unseen at set-up.
    values: {2 players: 1, 3 players: 2, 4 players: 1, 5-6 players: 0}
  sockets_removed:
    says: The socket plants removed unseen at set-up.
    values: {2 players: 5, 3 players: 6, 4 players: 3, 5-6 players: 0}

sections:
  - when: {players: 2}
    modules: [trust]

rules:
  plugs:
    says: Plants up to 15 have a plug on the back, the others a socket. All can see the back of the top card.
    rule: |
      value is_plug(plant: plant): bool = plant.number <= 15
      value plugs: list of plant = [plant for plant in deck if is_plug(plant)]
      shown value plug_on_top: bool = top of deck in plugs
  random-opening-market:
    group: usual-deal
    says: The opening market is filled with random plug plants.
    rule: |
      on deal_market:
          draw_at_random(plugs - top_plants, market_size - count(market), market)
  plug-on-top:
    group: usual-deal
    says: One more random plug plant is the top card of the deck.
    before: top-plants
    rule: |
      on reserve_top:
          draw_at_random(plugs - top_plants, 1, deck_top)
  remove-cards:
    group: usual-deal
    says: Some plug plants and some socket plants are removed from the deck unseen.
    rule: |
      on thin_deck:
          draw_at_random([plant for plant in plugs if removable(plant)], plugs_removed, box)
          draw_at_random([plant for plant in deck - plugs if removable(plant)], sockets_removed, box)
  discount:
    group: edition-market-rules
    says: In each auction phase the lowest plant takes the discount token, and can be offered from 1.
    before: replace-sold-plant
    rule: |
      on auction_start:
          discount = lowest(market)
      minimum_bid = 1 when plant == discount
      on plant_taken when plant == discount:
          discount = none
  discount-knocked-off:
    group: edition-market-rules
    says: A drawn plant lower than the discounted one leaves the game, is replaced, and ends the discount.
    rule: |
      on card_drawn when discount != none and card.sort_key < discount.sort_key:
          discount = none
          move card to box
          draw_plant()
  discount-unsold:
    group: edition-market-rules
    says: A discounted plant that nobody bought leaves the game after the auction phase, and is replaced.
    rule: |
      on auction_end when discount != none:
          move discount to box
          discount = none
          draw_plant()
  step-2-trigger:
    says: Step 2 begins with the bureaucracy phase, once a network has reached its size.
    rule: |
      on bureaucracy_start when step == 1 and most_cities >= step_2_cities:
          begin_step(2)
