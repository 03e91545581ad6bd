format: 1
name: Kept plants
about: For the set-up scenarios. It fixes one plant of the market, and which plants can be removed.
opening_plants: [3]
rules:
  only-high-plants-leave:
    says: Only the six highest plants can be removed at set-up.
    rule: |
      removable = plant.number >= 39
