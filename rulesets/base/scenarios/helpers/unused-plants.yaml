format: 1
name: Two unused plants
about: For the set-up scenarios. It leaves out two plants that would have had a fixed place.
unused_plants: [4, 13]
opening_plants: [4, 5, 6, 7, 8, 9, 10, 11, 12]
top_plants: [13, 22]
