format: 1
name: Action cards
about: Each player is dealt a secret card in rounds 3, 5 and 7, and can play one a round.
extends: recharged/germany
players: 3-6
cards:
  windfall: {name: Windfall, says: Take 10 from the bank., copies: 6, hidden: true}
  permit: {name: Permit, says: Your houses cost 4 less this round., copies: 6, hidden: true}
  strike: {name: Strike, says: Take the 3 cheapest tokens of one fuel off the market., copies: 6, hidden: true}
piles:
  action_deck: {hidden: true, says: The action cards that have yet to be dealt.}
  played_cards: {says: The action cards that have been played.}

actions:
  play_card:
    says: Play one of your action cards.
    during: [resources, build]
    limit: 1 each round
    takes: {card: player.hand}

rules:
  deal-action-cards:
    says: At the start of rounds 3, 5 and 7, each player is dealt an action card, face down.
    rule: |
      on game_start:
          move [card for card in cards(box) if card.kind in [windfall, permit, strike]] to action_deck
          shuffle(action_deck)
      on round_start when round in [3, 5, 7]:
          for player in order:
              move top of action_deck to player
  show-action-card:
    says: A card that is played is shown to all, and set aside.
    rule: |
      on play_card:
          move card to played_cards
  windfall:
    says: A Windfall brings 10.
    rule: |
      on play_card when card.kind == windfall:
          pay(player, 10)
  permit:
    says: A Permit takes 4 off each of the player's houses for the rest of the round.
    rule: |
      var player.has_permit: bool = false reset each round
      on play_card when card.kind == permit:
          player.has_permit = true
      slot_price = inherited - 4 when player.has_permit
  strike:
    says: A Strike takes the 3 cheapest tokens of a fuel of the player's choice off the market.
    rule: |
      on play_card when card.kind == strike:
          ask player "Which fuel is on strike?" for fuel in fuels:
              unstock(main, fuel, 3)
