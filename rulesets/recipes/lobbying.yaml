format: 1
name: Lobbying
about: Before each auction late in the game, players can pay to see the next card.
tables:
  lobby_round: {says: The round in which the lobby opens., values: 7}
  lobby_fee: {says: What a look at the top card costs., values: 3}
round: [player_order, lobby, auction, resources, build, bureaucracy]
phases:
  lobby: {kind: turns}
actions:
  peek:
    says: Pay {lobby_fee} to see the top card of the deck.
    during: [lobby]
    limit: 1 each round
rules:
  lobby-opens:
    says: The lobby opens in round {lobby_round}.
    rule: |
      phase_order = [] when phase == "lobby" and round < lobby_round
  lobbying:
    says: A look at the top card costs {lobby_fee}.
    rule: |
      forbid peek when player.money < lobby_fee
      on peek:
          charge(player, lobby_fee)
          tell(player, "The top card is {top of deck}")
