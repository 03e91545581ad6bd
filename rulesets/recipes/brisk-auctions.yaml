format: 1
name: Brisk auctions
about: Bids on the bigger plants go up in fives.
rules:
  brisk-auctions:
    says: On a plant numbered 30 or more, a bid must be at least 5 above the last.
    rule: |
      minimum_raise = 5 when plant.number >= 30
