format: 1
name: Coal levy
about: From round 9, the cheapest coal spaces are closed.
rules:
  coal-levy:
    says: From round 9, the coal spaces below 3 are closed. Their tokens move up if there is room.
    rule: |
      space_open = false when round >= 9 and fuel == coal and price < 3
      on round_start:
          pack_stock(main, coal)
