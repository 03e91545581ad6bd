format: 1
name: No discount token
about: The lowest plant costs its number, and leaves only if nothing is sold.
sections:
  - when: {edition: recharged}
    disable: [discount, discount-knocked-off, discount-unsold]
    rules:
      nothing-sold:
        says: After an auction phase without a sale, the lowest plant is replaced.
        rule: |
          on auction_end when not plant_sold:
              replace_lowest()
