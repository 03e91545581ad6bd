format: 1
name: Speculator
about: Late in the game, no big plant goes cheap.
owners:
  speculator: {name: Speculator, says: "It bids for big plants, and never uses them."}
rules:
  speculator:
    says: From round 7, the Speculator bids up to 3 over the number of any plant that powers 6 or more.
    rule: |
      on game_start:
          pay(speculator, 1000)
      bidders = inherited + [speculator] when round >= 7
      bid_limit = plant.number + 3 when plant.powers >= 6
