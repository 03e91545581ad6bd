format: 1
name: Upheaval
about: It extends a file, has two steps, and calls the procedures that move pieces.
extends: ../richer/ruleset.yaml
map: italy
players: 3
steps: 2
cards: {step3: remove}
slots: [{price: 10}, {price: 15, step: 2}, {price: 20, step: 2}]
end_cities: 9
step_2_cities: 4
disable: [essen-coal, step-3, step-3-card, step-3-card-last, retire-lowest]
piles:
  hand: {hidden: true, says: Two plants that are drawn at set-up.}

rules:
  hand:
    says: Two low plants are put aside, and in round 2 one goes to the last player.
    rule: |
      on thin_deck:
          draw_at_random([p for p in deck if p.number < 20], 2, hand)
      on round_start when round == 2:
          shuffle(hand)
          let poor = last(order)
          if poor != none:
              move top(hand) to poor
          move bottom(hand) to top of deck
          move cards(hand) to bottom of deck
  shortage:
    says: In round 3 the leader loses a house and their oil, and the last player gains coal.
    rule: |
      on phase_start when round == 3 and phase == "resources":
          let leader = first(order)
          let poor = last(order)
          if leader != none and poor != none:
              remove_house(leader, last(leader.cities))
              return_fuel(leader, oil, held(leader, oil))
              if for_sale(poor, main, coal) and room(poor, coal) > 0:
                  take_fuel(poor, main, coal)
          stock_space(main, uranium, 1, 1)
  lots:
    says: In round 4 the order is drawn by lot, and in round 5 it is reversed.
    after: new-order
    rule: |
      on determine_order:
          if round == 4:
              shuffle_order()
          elif round == 5:
              set_order(reversed(order))
  tips:
    says: Most things that happen bring a little money.
    rule: |
      var turns: number = 0
      on turn_start, turn_end, opted_out:
          turns = turns + 1
      on plant_offered, bid_raised when amount % 5 == 0:
          pay(player, 1)
      on sale_over, plant_taken when plant.owner == player:
          pay(player, plant.burns)
      on plant_bought when price > plant.number:
          pay(player, 1)
      on phase_end, step_start, bureaucracy_start, build_end, auction_start when turns % 7 == 0:
          pay(first(waiting + order), 1)
      on game_end:
          for player in players:
              pay(player, can_power(player) + powered(player))
  hooks:
    says: Plants, slots and turns work differently.
    rule: |
      fuel_needed = inherited - 1 when plant.burns == 3
      plant_output = inherited + 1 when plant == plant(4)
      counts_toward_limit = false when plant == 13
      network_size = inherited + 1 when player has "Roma"
      slot_open = true when round >= 4
      minimum_bid = inherited + 1 when round == 2
      may_buy_again = count(player.plants) < 2 when round == 2
      bidders = reversed(inherited) when round == 3
      phase_order = reversed(inherited) when phase == "bureaucracy"
      next_to_act = last(waiting) when phase == "build" and round == 2
      finished = true when phase == "build" and player.money < 10
      zone_allowed = false when "north-west" in regions and "south" in regions
      link_cost = none when cost > 18
      refill = inherited + 1 when (cheapest_price(source, fuel) otherwise 9) > 5 and restock_price(source, fuel) != none
