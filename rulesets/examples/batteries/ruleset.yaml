format: 1
name: Batteries
about: Power that a player's cities do not need is kept for later.
extends: recharged/germany
players: 3-6

rules:
  batteries:
    says: Each player has a battery. Its charge adds to the power of their plants, at the end of the game too.
    rule: |
      var player.battery: number = 0
      power_capacity = output + player.battery
  charging:
    says: When a player is paid, the power that they have not used stays in their battery, which holds 3.
    rule: |
      on income_paid:
          player.battery = min(spare_power(player), 3)
