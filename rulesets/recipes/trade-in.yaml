format: 1
name: Trade-in
about: A scrapped plant fetches half its number.
rules:
  trade-in:
    says: A player who scraps a plant gets half its number, rounded down.
    rule: |
      on plant_scrapped:
          pay(player, plant.number / 2)
