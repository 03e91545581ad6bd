format: 1
name: Lobbying
about: Before each auction from round 7, players can pay to see the next card.
round: [player_order, lobby, auction, resources, build, bureaucracy]
phases:
  lobby: {kind: turns}
actions:
  peek: {says: Pay 3 to see the top card of the deck., during: [lobby], limit: 1 each round}
rules:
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
