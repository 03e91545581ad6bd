format: 1
name: No giants early
about: In Step 1, the very largest plants do not stay in the market.
rules:
  no-giants-early:
    says: In Step 1, a plant numbered 46 or more goes from the market under the deck, and is replaced.
    rule: |
      on market_changed when step == 1 and any(plant.number < 46 for plant in deck):
          for giant in take([plant for plant in market if plant.number >= 46], 1):
              move giant to bottom of deck
              draw_plant()
