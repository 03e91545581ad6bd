format: 1
name: Few plants
about: For the set-up scenarios. It leaves a deal that is short enough to spell out.
unused_plants: [16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 42,
  44, 46, 50]
cards_removed: 1
