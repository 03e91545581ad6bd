format: 1
name: Taxes
about: A promotional card that takes a fifth of everybody's money.
modules: [promo-cards]
facts:
  summary: When the card goes under the deck, the rate, and when it is paid.
  our_reading: The tax is rounded down, and its amounts are hidden. Drawn after income, it waits for the next round.

cards:
  taxes:
    name: Taxes
    says: All pay a fifth of their money before the next income. In Step 1, put it at the bottom of the deck instead.
    promo: true

rules:
  taxes-put-off:
    says: Drawn in Step 1, the Taxes go under the deck, unless the Step 3 card has been drawn.
    rule: |
      on promo_drawn when card == taxes and step == 1 and step3 in deck:
          move taxes to bottom of deck
  taxes-paid:
    says: Once the Taxes are drawn, all pay a fifth of their money, rounded down, as the bureaucracy phase starts.
    rule: |
      on bureaucracy_start when taxes in promos_drawn:
          move taxes to box
          for player in players:
              charge(player, player.money / 5)
