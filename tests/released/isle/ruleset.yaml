format: 1
name: The Isle
about: Spreadsheets, a round of its own, and an owner who is no player.
extends: recharged
map: ../maps/isle.yaml
players: [2, 3]
exclude_modules: [trust]
step_2_cities: 4
end_cities: 9
plugs_removed: 2
sockets_removed: 12
refill: refill.csv
plants: plants.csv
owners:
  crown: {name: The Crown, says: It builds in one port each round.}

deal: [draw_order, choose_zone, gather_cards, deal_market, reserve_top, thin_deck, stack_deck, cut_deck]
setup: [stock_markets, endow, opening_moves]
round: [player_order, auction, trade, resources, build, actions, bureaucracy, taxes]
phases:
  trade: {kind: automatic, says: Ports earn money., before: [trade_start], after: [trade_end]}
  actions: {kind: buying, says: A second visit to the fuel market.}
  taxes: {kind: automatic, before: [collect]}

rules:
  cut:
    says: The second card of the deck goes to the box.
    rule: |
      on cut_deck:
          move nth(cards(deck), 2) to box
  endow:
    says: Later places in the order start richer.
    rule: |
      on endow:
          for player in players:
              pay(player, place_of(player, order) otherwise 0)
  crown:
    says: The Crown goes last, has three houses, and builds in a random empty port each round.
    rule: |
      turn_order = inherited + [crown]
      house_limit = 3 when player.automatic
      on automatic_turn when phase == "build" and count(crown.cities) < 3:
          pick city in [c for c in cities if c.sea_port and count(c.owners) == 0]:
              place_house(crown, city)
  trade:
    says: Each port brings 1, and the last player gets a coal.
    rule: |
      on trade_start:
          for player in players:
              pay(player, count([c for c in player.cities if c.sea_port]))
      on trade_end:
          let poor = last([p for p in order if not p.automatic])
          if poor != none and room(poor, coal) > 0 and coal.supply > 0:
              give_fuel(poor, coal, 1)
  actions:
    says: On the second visit a token costs 1 more, and each player may buy one.
    rule: |
      var player.actions: number = 0 reset each phase
      fuel_price = inherited + 1 when phase == "actions"
      on fuel_bought when phase == "actions":
          player.actions = player.actions + 1
      turn_over = true when phase == "actions" and player.actions >= 1
  taxes:
    says: Each city pays its region's levy.
    rule: |
      on collect:
          for player in players:
              charge(player, min(player.money, sum(c.region.levy for c in player.cities)))
