format: 1
name: Speculator
about: Late in the game, no big plant goes cheap.
tables:
  speculator_round: {says: The first round in which the Speculator bids., values: 7}
  speculator_markup: {says: How far over a plant's number it goes., values: 3}
  speculator_powers: {says: The fewest cities that such a plant powers., values: 6}
owners:
  speculator: {name: Speculator, says: "It bids for big plants, and never uses them."}
rules:
  speculator:
    says: >
      From round {speculator_round}, the Speculator bids up to {speculator_markup} over the number of any plant that
      powers {speculator_powers} or more.
    rule: |
      on game_start:
          pay(speculator, 1000)
      bidders = inherited + [speculator] when round >= speculator_round
      bid_limit = plant.number + speculator_markup when plant.powers >= speculator_powers
