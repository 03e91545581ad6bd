format: 1
name: Companies
about: Two companies compete for plants, fuel and cities. Each is run by its largest shareholder, and pays dividends.
extends: recharged/germany
players: 3-4
regions_in_play: {3 players: 4, 4 players: 5}
owners:
  north: {name: Northern Light, says: "A company, with money, plants and houses of its own. It cannot win."}
  south: {name: Southern Power, says: "A company, with money, plants and houses of its own. It cannot win."}
counters:
  north_share: {name: Northern share, says: A tenth of Northern Light., colour: "#2f7fc1", prices: {6-15: 1}}
  south_share: {name: Southern share, says: A tenth of Southern Power., colour: "#e07b24", prices: {6-15: 1}}

actions:
  invest:
    says: Buy the cheapest share in a company, which gets the money.
    during: [build]
    limit: 1 each round
    takes: {company: "[north, south]"}

rules:
  founding:
    says: Each company starts with 40, and has eight houses.
    rule: |
      on opening_moves:
          pay(north, 40)
          pay(south, 40)
      house_limit = 8 when player in [north, south]
  directors:
    says: >
      Whoever has most shares in a company makes its moves, with its money. Of those who are level, it is the one
      who is last in player order.
    rule: |
      value share_in(company: player): counter = north_share if company == north else south_share
      played_by = first(holder for holder in reversed(order) by most held(holder, share_in(player)))
  investing:
    says: A player pays for a share, and the company gets the money. Companies buy no shares.
    rule: |
      forbid invest when player.automatic or not can_buy(player, share_in(company))
      on invest:
          pay(company, share_in(company).price otherwise 0)
          buy_counter(player, share_in(company))
  dividends:
    says: When a company is paid, the bank pays a tenth as much for each of its shares to whoever holds it.
    rule: |
      on income_paid when player.automatic:
          for holder in players:
              pay(holder, held(holder, share_in(player)) * (amount / 10))
