format: 1
name: Natural gas
about: A fifth fuel with plants of its own, and a market that buys fuel back from the players.
extends: recharged/usa
facts:
  our_reading: Our own invention, as a worked example.

# A fuel needs tokens, a track, an opening price, a refill, and plants that burn it.
fuels:
  gas: {tokens: 18, colour: "#3f8fd2"}
fuel_markets:
  main:
    tracks: {gas: {3-8: 3}}
opening_price: {gas: 4}
refill:
  gas: {2-3 players: 2, 4-6 players: 3}
plants:
  9: {fuel: gas}
  16: {fuel: [oil, gas]}
  26: {fuel: gas}
  41: {fuel: gas, burns: 2, powers: 6}
  45: {fuel: [coal, oil, gas], burns: 3, powers: 7}

rules:
  sell-fuel:
    says: >
      Before buying, a player may sell tokens to the market. Each goes on the dearest empty space, and
      fetches 1 less than its price.
    rule: |
      value sellable(player: player): list of fuel = [
          fuel for fuel in fuels if held(player, fuel) > 0 and restock_price(main, fuel) != none
      ]
      procedure offer_to_buy(player: player):
          ask player "Sell a token to the market?" for optional fuel in sellable(player):
              pay(player, (restock_price(main, fuel) otherwise 1) - 1)
              return_fuel(player, fuel, 1)
              restock(main, fuel, 1)
              offer_to_buy(player)
      on turn_start when phase == "resources":
          offer_to_buy(player)
