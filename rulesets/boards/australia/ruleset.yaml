format: 1
name: Australia
about: No connection costs more than 20. Uranium plants are mines that sell abroad, and fuel is dearer in Step 3.
extends: recharged
map: australia
facts:
  summary: The zones, the connection for 20, the mines and their market, and the price rise in Step 3.
  single_source: >
    The map, the fuel figures, the prices of uranium, that mines store nothing and are never scrapped, and the sale in
    the last round, from boardgamers/powergrid.
  our_reading: The Trust sells no uranium, and its mines need no fuel.

phases:
  bureaucracy: {after: [mine_sales, resupply, market_update]}
fuel_markets:
  main:
    tracks: {coal: {9-10: 3}, oil: {9-10: 3}, garbage: {9-10: 3}, uranium: remove}
  export:
    says: The market that buys uranium from the mines.
    buys: true
    tracks: {uranium: {2-7: 2}}
opening_price: {garbage: 4, uranium: 2}
refill:
  coal:
    2 players: {step 1: 3, step 2: 5, step 3: 4}
    3 players: {step 1: 4, step 2: 6, step 3: 4}
    4 players: {step 1: 4, step 2: 7, step 3: 5}
    5 players: {step 1: 5, step 2: 9, step 3: 6}
    6 players: {step 1: 7, step 2: 10, step 3: 7}
  oil:
    2-3 players: {step 1: 1, step 2: 2, step 3: 3}
    4 players: {step 1: 2, step 2: 3, step 3: 4}
    5 players: {step 1: 3, step 2: 3, step 3: 5}
    6 players: {step 1: 3, step 2: 5, step 3: 6}
  garbage:
    2-3 players: {step 1: 1, step 2: 2, step 3: 3}
    4 players: {step 1: 2, step 2: 3, step 3: 4}
    5 players: {step 1: 3, step 2: 3, step 3: 5}
    6 players: {step 1: 3, step 2: 5, step 3: 6}
  uranium: 0
tables:
  uranium_taken:
    says: The tokens taken off the export market each round.
    values:
      2-3 players: {step 1: 1, step 2: 2, step 3: 3}
      4 players: {step 1: 2, step 2: 2, step 3: 4}
      5 players: {step 1: 2, step 2: 3, step 3: 5}
      6 players: {step 1: 3, step 2: 3, step 3: 6}
unused_plants: [17]
attributes:
  plant: {mine_output: 0}
plants:
  11: {name: Mine ×2, says: It sells 2 uranium abroad., fuel: none, burns: 0, powers: 0, mine_output: 2}
  23: {name: Mine ×3, says: It sells 3 uranium abroad., fuel: none, burns: 0, powers: 0, mine_output: 3}
  28: {name: Mine ×4, says: It sells 4 uranium abroad., fuel: none, burns: 0, powers: 0, mine_output: 4}
  34: {name: Mine ×5, says: It sells 5 uranium abroad., fuel: none, burns: 0, powers: 0, mine_output: 5}
  39: {name: Mine ×6, says: It sells 6 uranium abroad., fuel: none, burns: 0, powers: 0, mine_output: 6}

rules:
  general-connection:
    says: Any regions may form the zone. A connection costs 20 if no path is cheaper, or there is none.
    rule: |
      zone_connected = true
      route_cost = 20 when distance == none or distance > 20
  mines:
    says: The plant limit ignores a mine, which powers nothing.
    rule: |
      value mines(player: player): list of plant = [plant for plant in player.plants if plant.mine_output > 0]
      counts_toward_limit = false when plant.mine_output > 0
      forbid run when plant.mine_output > 0
  uranium-sales:
    says: >
      After income, and at the game's end, owners of mines may sell in reverse player order. Each gets their total
      output times the price of the dearest empty space. Then a token for each mine goes on the export market.
    rule: |
      value uranium_proceeds(player: player): number =
          sum(mine.mine_output for mine in mines(player)) * (restock_price(export, uranium) otherwise 0)
      on mine_sales, game_end:
          for player in [owner for owner in reversed(order) if count(mines(owner)) > 0]:
              ask player "Sell the output of your mines for {uranium_proceeds(player)}?":
                  pay(player, uranium_proceeds(player))
                  restock(export, uranium, count(mines(player)))
  uranium-demand:
    says: The refill takes tokens off the export market, cheapest first.
    rule: |
      on resupply:
          unstock(export, uranium, uranium_taken)
  dearer-in-step-3:
    says: In Step 3 the fuel spaces 1 and 2 close, 9 and 10 open, and the tokens move up to the dear end.
    rule: |
      space_open = (price >= 3 if step == 3 else price <= 8) when source == main
      on step_start when step == 3:
          for fuel in fuels:
              pack_stock(main, fuel)
