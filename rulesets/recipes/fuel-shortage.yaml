format: 1
name: Fuel shortages
about: Late in the game, one fuel runs short each round.
rules:
  fuel-shortage:
    says: From round 8, each round starts with a random fuel losing its 2 cheapest tokens.
    rule: |
      on round_start when round >= 8:
          pick fuel in fuels:
              for source in sources:
                  unstock(source, fuel, 2)
