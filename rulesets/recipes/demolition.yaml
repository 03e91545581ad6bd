format: 1
name: Demolition
about: Late in the game, a player may pull down a house for a refund.
tables:
  demolition_step: {says: The first Step with demolition., values: 3}
  demolition_refund: {says: What a house that is pulled down brings., values: 5}
actions:
  demolish:
    says: Pull down one of your houses, and take {demolition_refund}.
    during: [build]
    limit: 1 each round
    takes: {city: player.cities}
rules:
  demolition-from-step-3:
    says: Houses can be pulled down only from Step {demolition_step}, and never the last one.
    rule: |
      forbid demolish when step < demolition_step or count(player.cities) == 1
  demolition:
    says: A house that is pulled down brings {demolition_refund}.
    rule: |
      on demolish:
          remove_house(player, city)
          pay(player, demolition_refund)
