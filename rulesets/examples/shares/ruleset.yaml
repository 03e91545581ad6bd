format: 1
name: Shares
about: Players can buy shares in each other's companies, and are paid dividends on them.
extends: recharged/germany
players: 3-6
round: [player_order, stock_round, auction, resources, build, bureaucracy]
phases:
  stock_round: {kind: turns, says: "In player order, each player may buy a share and sell one."}
cards:
  share: {name: Share, says: It pays a tenth of its company's income., copies: 18}
piles:
  unsold_shares: {says: The shares that are for sale.}

actions:
  buy_share:
    says: Buy a share in a rival's company. The rival gets half of its price.
    during: [stock_round]
    limit: 1 each round
    takes: {company: "[rival for rival in players - [player] if next_share(rival) != none]"}
  sell_share:
    says: Sell one of your shares to the bank, at today's price.
    during: [stock_round]
    limit: 1 each round
    takes: {company: "distinct(card.company for card in player.hand)"}

rules:
  issue-shares:
    says: Each company has three shares.
    rule: |
      var plant.company: player or none = none
      value next_share(company: player): card or none = first(c for c in cards(unsold_shares) if c.company == company)
      on game_start:
          for player in players:
              for card in take([card for card in cards(box) if card.kind == share], 3):
                  move card to unsold_shares
                  card.company = player
  share-price:
    says: A share costs 10, and 4 more for each of its company's cities.
    rule: |
      value share_price(company: player): number = 10 + 4 * network_size(company)
      forbid buy_share when player.money < share_price(company)
  stock-round-opens:
    says: Shares are dealt in from round 4, once somebody has a house.
    rule: |
      phase_order = [] when phase == "stock_round" and (round < 4 or most_cities == 0)
  buying-shares:
    says: A share's buyer pays its price, and the company gets half of that.
    rule: |
      on buy_share:
          charge(player, share_price(company))
          pay(company, share_price(company) / 2)
          move next_share(company) to player
  selling-shares:
    says: The bank buys a share back at its price.
    rule: |
      on sell_share:
          pay(player, share_price(company))
          move first(card for card in player.hand if card.company == company) to unsold_shares
  dividends:
    says: When a company is paid, the bank pays a tenth as much for each of its shares to whoever holds it.
    rule: |
      on income_paid:
          for holder in players:
              for card in [card for card in holder.hand if card.company == player]:
                  pay(holder, amount / 10)
