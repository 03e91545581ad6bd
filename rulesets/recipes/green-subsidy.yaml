format: 1
name: Green subsidy
about: Plants that need no fuel earn a little extra.
tables:
  green_subsidy: {says: The subsidy for each plant., values: 3}
rules:
  green-subsidy:
    says: A player's income is {green_subsidy} higher for each plant of theirs that needs no fuel.
    rule: |
      income = inherited + green_subsidy * count(plant for plant in player.plants if plant.fuel_free)
waive: {A player is paid for all that the plants they ran can power (ruling 16): Some incomes are higher.}
