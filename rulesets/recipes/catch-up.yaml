format: 1
name: Catch-up grant
about: A player who falls far behind gets some help.
tables:
  catch_up_gap: {says: How many cities a player must be behind., values: 4}
  catch_up_grant: {says: What such a player gets., values: 10}
rules:
  catch-up:
    says: At the start of a round, a player {catch_up_gap} or more cities behind the largest network gets {catch_up_grant}.
    rule: |
      on round_start:
          for player in players:
              if network_size(player) + catch_up_gap <= most_cities:
                  pay(player, catch_up_grant)
