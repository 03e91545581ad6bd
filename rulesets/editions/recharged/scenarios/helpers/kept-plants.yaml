format: 1
name: Kept plants
about: For the set-up scenarios. It fixes which plants can be removed.
rules:
  only-high-plants-leave:
    says: Only the six highest plants can be removed at set-up.
    rule: |
      removable = plant.number >= 39
