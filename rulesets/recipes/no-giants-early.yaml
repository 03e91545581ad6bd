format: 1
name: No giants early
about: Early in the game, the very largest plants do not stay in the market.
tables:
  giant_number: {says: The lowest plant that counts as a giant., values: 46}
rules:
  no-giants-early:
    says: In Step 1, a plant numbered {giant_number} or more goes from the market under the deck, and is replaced.
    rule: |
      on market_changed when step == 1 and any(plant.number < giant_number for plant in deck):
          for giant in take([plant for plant in market if plant.number >= giant_number], 1):
              move giant to bottom of deck
              draw_plant()
