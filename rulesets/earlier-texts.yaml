# Built-in rules as earlier releases wrote them, by layer, with the newest release first. Each still means the same, so a
# record that was made under these texts is not told that the rules have changed. Nothing here is run.
# Release 0.2.0
fast-bid:
  fast-bid-offer: |
    maximum_bid = minimum_bid(player, plant)
    hidden var player.sealed_bid: number = 0 reset each turn
    on plant_offered when count(waiting) > 1:
        ask player hidden "Your sealed bid for {plant}?" for sum in allowed_bids(player, plant, amount):
            player.sealed_bid = sum
        for rival in bidders(player):
            ask rival hidden "Your sealed bid for {plant}?" for optional sum in allowed_bids(rival, plant, amount):
                rival.sealed_bid = sum
            else or none:
                rival.sealed_bid = 0
        later(open_sealed_bids([player] + bidders(player), amount))
---
# Release 0.1.0
base:
  leader-first: |
    procedure sort_players():
        set_order([p for p in order by most network_size(p), most highest(p.plants).number otherwise 0])
benelux:
  lowest-plant-leaves: |
    on market_update when step < 3:
        let card_was_in_deck = step3 in deck
        replace_lowest()
        if card_was_in_deck and step3 not in deck:
            stop
china:
  planned-market: |
    on bureaucracy_start:
        let drawn = 0
        while count(cards(deck)) > 0 and (drawn < fewest_draws or count(market) < planned_market_size):
            draw_plant()
            drawn = drawn + 1
        move take(market, count(market) - planned_market_size) to box
recharged:
  discount-knocked-off: |
    on card_drawn when discount != none and card.number < discount.number:
        discount = none
        move card to box
        draw_plant()
no-steps:
  old-plants-retire: |
    on market_update when round >= 5:
        replace_lowest()
        stop
trust:
  trust-takes-plant: |
    var trust_had_its_chance: bool = false reset each round
    on sale_over, opted_out when not trust_had_its_chance:
        trust_had_its_chance = true
        let wanted = highest(available)
        if count(trust.plants) < 3:
            move wanted to trust
        elif wanted != none and any(own.number < wanted.number for own in trust.plants):
            move lowest(trust.plants) to box
            move wanted to trust
  trust-takes-fuel: |
    value trust_source: source or none = first(sources)
    procedure take_for_trust(source: source, choices: list of fuel):
        take_fuel(trust, source, first(fuel for fuel in choices if for_sale(trust, source, fuel)))
    on automatic_turn when player == trust and phase == "resources" and trust_source != none:
        for plant in trust.plants:
            for token in numbers(1, fuel_needed(trust, plant)):
                take_for_trust(trust_source, drop(plant.fuels, (token - 1) % count(plant.fuels)) + plant.fuels)
