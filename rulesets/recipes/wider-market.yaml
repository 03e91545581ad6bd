format: 1
name: Wider market
about: From round 6 five plants are on offer, and the lowest is replaced each round.
current_market_size: {round 6+: 5}
rules:
  brisk-market:
    says: From round 6 until Step 3, each round ends with the lowest plant being replaced, and none goes under the deck.
    before: bury-highest
    rule: |
      on market_update when round >= 6 and step < 3:
          replace_lowest()
          skip("bury-highest")
