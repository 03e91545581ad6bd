format: 1
name: Demolition
about: Late in the game, a player may pull down a house for a refund.
actions:
  demolish:
    says: Pull down one of your houses, and take 5.
    during: [build]
    limit: 1 each round
    takes: {city: player.cities}
rules:
  demolition-from-step-3:
    says: Houses can be pulled down only in Step 3, and never the last one.
    rule: |
      forbid demolish when step < 3 or count(player.cities) == 1
  demolition:
    says: A house that is pulled down brings 5.
    rule: |
      on demolish:
          remove_house(player, city)
          pay(player, 5)
