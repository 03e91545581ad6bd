format: 1
name: Fixed plants
about: For the set-up scenarios. It fixes the places of a few plants, and which can be removed.
opening_plants: [20]
top_plants: [3]
rules:
  only-high-plants-leave:
    says: Only the eight highest plants can be removed at set-up.
    rule: |
      removable = plant.number >= 37
