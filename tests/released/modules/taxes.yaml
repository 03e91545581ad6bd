format: 1
name: Taxes
about: A module whose names a later release might want.
tables:
  taxes: {says: The tax on each plant., values: {step 1: 0, step 2-3: 1}}
rules:
  taxes:
    says: Each plant is taxed when its owner is paid.
    rule: |
      var player.taxed: number = 0
      event taxed_now(player: player, amount: number)
      on income_paid:
          taxed_now(player, taxes * count(player.plants))
      on taxed_now when amount > 0:
          charge(player, amount)
          player.taxed = player.taxed + amount
