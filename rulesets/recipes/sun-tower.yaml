format: 1
name: Sun Tower
about: A new card takes the place of a plant in the deck.
tables:
  sun_tower_step: {says: The Step that brings the Sun Tower., values: 2}
  sun_tower_place: {says: The plant whose place it takes., values: 44}
plants:
  sun_tower: {name: Sun Tower, number: 44, powers: 6, says: It needs no fuel.}
rules:
  sun-tower-aside:
    says: The Sun Tower is not dealt with the other plants.
    plumbing: true
    rule: |
      unused_plants = inherited + [sun_tower]
  sun-tower:
    says: When Step {sun_tower_step} begins, the Sun Tower takes the place of plant {sun_tower_place}, if that is still in the deck.
    rule: |
      on step_start when step == sun_tower_step:
          for old in take([plant for plant in deck if plant.number == sun_tower_place], 1):
              swap(old, sun_tower)
