format: 1
name: Fuel shortages
about: Late in the game, one fuel runs short each round.
tables:
  shortage_round: {says: The first round with a shortage., values: 8}
  shortage_tokens: {says: The tokens that a shortage takes., values: 2}
rules:
  fuel-shortage:
    says: From round {shortage_round}, each round starts with a random fuel losing its {shortage_tokens} cheapest tokens.
    rule: |
      on round_start when round >= shortage_round:
          pick fuel in fuels:
              for source in sources:
                  unstock(source, fuel, shortage_tokens)
