format: 1
name: Building limit
about: Nobody can end the game with one great leap.
tables:
  houses_per_round: {says: The most houses in one round., values: 3}
rules:
  building-limit:
    says: A player may build at most {houses_per_round} houses in a round.
    rule: |
      var player.houses_built: number = 0 reset each round
      on house_built:
          player.houses_built = player.houses_built + 1
      forbid build when player.houses_built >= houses_per_round
