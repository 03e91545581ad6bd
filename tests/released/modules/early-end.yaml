format: 1
name: Early end
players: [3, 4, 5]
rules:
  game-end:
    replace: true
    says: The game ends after the building phase of round 6, or at the usual size.
    rule: |
      on end_check when round == 6 or most_cities >= end_cities:
          end_game()
