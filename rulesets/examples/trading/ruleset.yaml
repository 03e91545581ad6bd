format: 1
name: Trading
about: From Step 2, players can sell plants and fuel to each other after the auction.
extends: recharged/germany
players: 3-6
round: [player_order, auction, trade, resources, build, bureaucracy]
phases:
  trade: {kind: turns, says: "In player order, each player may make offers to rivals."}

actions:
  sell_plant:
    says: Offer one of your plants to a rival, at your price.
    during: [trade]
    limit: 1 each round
    takes: {plant: player.plants, buyer: "players - [player]", price: "numbers(1, 60)"}
  sell_fuel:
    says: Offer one of your tokens to a rival who has room for it, at your price.
    during: [trade]
    limit: 2 each round
    takes:
      fuel: "[fuel for fuel in fuels if held(player, fuel) > 0]"
      buyer: "[rival for rival in players - [player] if room(rival, fuel) > 0]"
      price: numbers(1, 16)

rules:
  trade-from-step-2:
    says: There is no trading in Step 1.
    rule: |
      phase_order = [] when phase == "trade" and step == 1
  keep-one-plant:
    says: Nobody sells their last plant.
    rule: |
      forbid sell_plant when count(player.plants) == 1
  plant-deal:
    says: A buyer who agrees and can pay gets the plant, and scraps one if that makes too many.
    rule: |
      on sell_plant:
          ask buyer "Buy {player}'s {plant} for {price}?":
              if buyer.money >= price:
                  pay(player, price)
                  acquire(buyer, plant, price)
  fuel-deal:
    says: A buyer who agrees and can pay gets the token.
    rule: |
      on sell_fuel:
          ask buyer "Buy 1 {fuel} from {player} for {price}?":
              if buyer.money >= price:
                  charge(buyer, price)
                  pay(player, price)
                  return_fuel(player, fuel, 1)
                  give_fuel(buyer, fuel, 1)
