format: 1
name: Brisk auctions
about: Bids on the bigger plants go up in larger steps.
tables:
  brisk_from_plant: {says: The lowest plant with brisk bidding., values: 30}
  brisk_raise: {says: The least raise on such a plant., values: 5}
rules:
  brisk-auctions:
    says: On a plant numbered {brisk_from_plant} or more, a bid must be at least {brisk_raise} above the last.
    rule: |
      minimum_raise = brisk_raise when plant.number >= brisk_from_plant
