# A variant says only how it differs from what it extends. Edit it in the workshop, or in any text editor.
format: 1
name: Thursday rules
extends: recharged/germany
map: map.yaml
rules:
  border-toll:
    says: A link between two regions costs 3 more.
    rule: |
      link_cost = inherited + 3 when inherited != none and origin.region != destination.region
  lobby-opens:
    says: The lobby opens in round 7.
    rule: |
      phase_order = [] when phase == "lobby" and round < 7
  lobbying:
    says: A look at the top card costs 3.
    rule: |
      forbid peek when player.money < 3
      on peek:
          charge(player, 3)
          tell(player, "The top card is {top of deck}")
  essen-coal:
    says: A player with a house in Essen pays 1 less for coal.
    rule: |
      fuel_price = inherited - 1 when fuel == coal and player has "Essen"
round: [player_order, lobby, auction, resources, build, bureaucracy]
phases:
  lobby: {kind: turns}
actions:
  peek:
    says: Pay 3 to see the top card of the deck.
    during: [lobby]
    limit: "1 each round"
start_money: {"2-4 players": 60, "5-6 players": 70}
modules: [taxes]
plants:
  13: {powers: 2}
