format: 1
name: Promotional cards
about: What the promotional cards share. It adds no card; each card's module includes it.
facts:
  publisher: That the cards are shuffled in after set-up, beneath the top card, and that another card is then drawn.
  our_reading: >
    Recharged is treated alike. The replacement is drawn at once, so bidders see it; on the card sheet it comes
    after the card's auction.
needs:
  stack-deck: the cards are shuffled into an ordinary deck

attributes: {plant: {promo: false}}
piles:
  promos_drawn: {says: Promotional cards that have been drawn and have yet to take effect.}

rules:
  promo-cards-shuffled-in:
    says: The promotional cards are shuffled into the deck after any cards have been removed.
    before: opening-plants
    rule: |
      on deal_market:
          move [plant for plant in deck if plant.promo] to box
      on stack_deck:
          move [card for card in cards(box) if card.promo] to deck
  promo-card-drawn:
    says: A drawn card that is no plant stays out of the market, and another is drawn. Unsold, it leaves the game.
    rule: |
      event promo_drawn(card: card)
      on card_drawn when card.promo and card not in plants:
          move card to promos_drawn
          promo_drawn(card)
          draw_plant()
      on card_unsold when card.promo:
          move card to box
