format: 1
name: Green subsidy
about: Plants that need no fuel earn a little extra.
rules:
  green-subsidy:
    says: A player's income is 3 higher for each plant of theirs that needs no fuel.
    rule: |
      income = inherited + 3 * count(plant for plant in player.plants if plant.fuel_free)
waive: {A player is paid for all that the plants they ran can power (ruling 16): Some incomes are higher.}
