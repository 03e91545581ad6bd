format: 1
name: Fixed plugs
about: For the set-up scenarios. It fixes the place of every plug plant but 15.
opening_plants: [3, 4, 5, 6, 7, 8, 9]
top_plants: [14, 13, 12, 11, 10]
