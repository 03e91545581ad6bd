format: 1
name: Blank promotional cards
plants:
  51: {powers: 1, promo: true}
cards:
  blank: {says: It is auctioned and does nothing., promo: true}
rules:
  blank-auction:
    says: The blank card is auctioned, and then plant 50.
    rule: |
      on promo_drawn:
          auction(card, 1)
          auction(50, 60, [])
