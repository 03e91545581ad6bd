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
    says: Auctioned when drawn, from 10. It gives you room for 3 more tokens, of whatever your plants burn.
    promo: true

rules:
  warehouse-auction:
    says: The Warehouse is auctioned when it is drawn, from 10.
    rule: |
      on promo_drawn when card == warehouse:
          auction(card, 10)
  warehouse-storage:
    says: Whoever has the Warehouse has room for 3 more tokens, of whatever their plants burn.
    rule: |
      spare_storage = inherited + 3 when player has warehouse
