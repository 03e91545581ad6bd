format: 1
name: Flux Generator
about: A promotional plant that burns anything.
modules: [promo-cards]
facts:
  publisher: The plant's figures, its least bid, and that the lowest plant leaves when it is drawn.
  our_reading: >
    It stores 6 tokens, acts at every draw, ends a discount whose plant it pushes out, and is no uranium or garbage
    plant for a board's rules.

plants:
  flux_generator:
    name: Flux Generator
    says: Burns any mix of fuels. When it is drawn, the lowest plant is replaced.
    number: 33
    label: 33⅓
    fuel: any
    burns: 3
    powers: 6
    promo: true

rules:
  flux-generator-drawn:
    says: Each time the Flux Generator joins the market, a new card replaces the lowest plant.
    rule: |
      on card_drawn when card == flux_generator and card in market:
          if discount == lowest(market):
              discount = none
          replace_lowest()
