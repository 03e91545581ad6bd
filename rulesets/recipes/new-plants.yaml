format: 1
name: New plants
about: Plant 48 joins the deck, and plant 50 is changed.
plants:
  48: {fuel: [oil, garbage], burns: 2, powers: 7}
  50: {powers: 5}
