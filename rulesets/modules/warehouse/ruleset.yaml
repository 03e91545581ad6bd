format: 1
name: Warehouse
about: A promotional card that stores three more tokens.
modules: [promo-cards]
facts:
  summary: The auction, and the three places. The least bid of 10 is doubtful.
  our_reading: The places join the owner's pool, and the card is kept for good.

cards:
  warehouse:
    name: Warehouse
    says: Auctioned when drawn, from 10. It stores 3 tokens of any fuels that your plants burn.
    promo: true

rules:
  warehouse-auction:
    says: The Warehouse is auctioned when it is drawn, from 10.
    rule: |
      on promo_drawn when card == warehouse:
          auction(card, 10)
  warehouse-storage:
    says: The Warehouse stores 3 tokens, of any fuels that its owner's plants burn.
    rule: |
      spare_storage = inherited + 3 when player has warehouse
