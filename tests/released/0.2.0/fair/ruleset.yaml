format: 1
name: The trade fair
about: A fair between the auction and the fuel market, secret vouchers, a named plant and an automatic rival.
extends: recharged/usa
players: 3-4
round: [player_order, auction, fair, resources, build, bureaucracy]
phases:
  fair: {kind: turns, says: Each player can hire a stand.}
owners:
  utility: {name: The Utility, says: It keeps the vouchers that have been used.}
  rival: {name: The Rival, says: It buys one cheap plant and no more., competes: true}
cards:
  voucher: {name: Voucher, says: Take 6 from the bank., copies: 5, hidden: true}
  licence: {name: Licence, says: It is sold by auction in round 3.}
piles:
  vouchers: {hidden: true, says: The vouchers that have yet to be dealt.}
plants:
  tide_mill: {name: Tide Mill, number: 19, label: 19½, powers: 2, says: It needs no fuel.}
actions:
  hire_stand:
    says: Hire a stand for up to 5, and get 1 more back at the end of the round.
    during: [fair]
    limit: 1 each round
    takes:
      rent: {from: "numbers(1, min(5, player.money))", ask: For how much?}
  use_voucher:
    says: Use one of your vouchers.
    during: [resources, build]
    limit: 1 each turn
    takes: {card: "[card for card in player.hand if card.kind == voucher]"}
rules:
  stands:
    says: A stand earns its rent and 1 more.
    rule: |
      var player.stand: number = 0 reset each round
      on hire_stand:
          charge(player, rent)
          player.stand = rent + 1
      income = inherited + player.stand
  deal-vouchers:
    says: In round 2, each person gets a voucher, face down.
    rule: |
      on game_start:
          move [card for card in cards(box) if card.kind == voucher] to vouchers
          shuffle(vouchers)
      on round_start when round == 2:
          for player in order:
              if player != rival:
                  move top of vouchers to player
  vouchers-pay:
    says: A voucher brings 6.
    rule: |
      on use_voucher:
          move card to utility
          pay(player, 6)
  licence-sale:
    says: The licence is auctioned in round 3, and takes 1 off each of its holder's houses.
    rule: |
      on round_start when round == 3:
          auction(licence, 2)
      slot_price = inherited - 1 when player has licence
  gifts:
    says: In round 4, each player gives the bank a secret sum.
    rule: |
      hidden var player.gift: number = 0
      procedure open_gifts():
          for player in order:
              announce("{player} gives {player.gift}")
              charge(player, player.gift)
      on round_start when round == 4:
          for player in order:
              ask player hidden "Your gift?" for sum in numbers(0, 3):
                  player.gift = sum
          later(open_gifts())
  rival-buys:
    says: The Rival offers the cheapest plant while it has none, and never bids more.
    rule: |
      wanted_plant = first(available) when count(rival.plants) == 0
