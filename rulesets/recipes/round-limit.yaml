format: 1
name: Round limit
about: The game fits an evening.
tables:
  final_round: {says: The last round., values: 10}
rules:
  round-limit:
    says: The game ends after the building phase of round {final_round}, if it has not ended before.
    rule: |
      on end_check when round >= final_round:
          end_game()
