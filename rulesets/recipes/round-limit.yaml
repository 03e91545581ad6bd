format: 1
name: Round limit
about: The game fits an evening.
rules:
  round-limit:
    says: The game ends after the building phase of round 10, if it has not ended before.
    rule: |
      on end_check when round >= 10:
          end_game()
