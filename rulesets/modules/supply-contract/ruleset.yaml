format: 1
name: Supply Contract
about: A promotional card that lets its owner move back in the player order.
modules: [promo-cards]
facts:
  summary: The auction, and the move of one place. That the move is a choice is doubtful.
  our_reading: The owner is asked each time that the order is worked out. The Trust keeps its place.

cards:
  supply_contract:
    name: Supply Contract
    says: Auctioned when drawn, from 10. Each time the player order is worked out, you may move back one place.
    promo: true

rules:
  supply-contract-auction:
    says: The Supply Contract is auctioned when it is drawn, from 10.
    rule: |
      on promo_drawn when card == supply_contract:
          auction(card, 10)
  supply-contract-move:
    says: Each time the player order is worked out, the Supply Contract's owner may swap places with the next player.
    rule: |
      on order_set:
          for owner in [supply_contract.owner]:
              for next in take(drop(order, place_of(owner, order) otherwise 0), 1):
                  ask owner "Move back one place, behind {next}?":
                      swap_places(owner, next)
