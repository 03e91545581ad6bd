format: 1
name: Catch-up grant
about: A player who falls far behind gets some help.
rules:
  catch-up:
    says: At the start of a round, a player 4 or more cities behind the largest network gets 10.
    rule: |
      on round_start:
          for player in players:
              if network_size(player) + 4 <= most_cities:
                  pay(player, 10)
