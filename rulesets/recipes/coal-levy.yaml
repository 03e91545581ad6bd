format: 1
name: Coal levy
about: Late in the game, the cheapest coal spaces are closed.
tables:
  levy_round: {says: The first round of the coal levy., values: 9}
  levy_price: {says: The cheapest coal space that stays open., values: 3}
rules:
  coal-levy:
    says: From round {levy_round}, the coal spaces below {levy_price} are closed. Their tokens move up if there is room.
    rule: |
      space_open = false when round >= levy_round and fuel == coal and price < levy_price
      on round_start:
          pack_stock(main, coal)
