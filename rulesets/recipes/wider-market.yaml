format: 1
name: Wider market
about: Later in the game more plants are on offer, and the lowest is replaced each round.
tables:
  wider_round: {says: The first round of the wider market., values: 6}
  wider_offer: {says: How many plants are then on offer., values: 5}
rules:
  wider-offer:
    says: From round {wider_round} until Step 3, the lowest {wider_offer} plants are on offer.
    rule: |
      current_market_size = wider_offer when round >= wider_round
  brisk-market:
    says: From round {wider_round} until Step 3, each round ends with the lowest plant being replaced, and none goes under the deck.
    before: bury-highest
    rule: |
      on market_update when round >= wider_round and step < 3:
          replace_lowest()
          skip("bury-highest")
