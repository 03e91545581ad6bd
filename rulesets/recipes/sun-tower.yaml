format: 1
name: Sun Tower
about: A new card takes the place of plant 44.
plants:
  sun_tower: {name: Sun Tower, number: 44, powers: 6, says: It needs no fuel.}
rules:
  sun-tower-aside:
    says: The Sun Tower is not dealt with the other plants.
    plumbing: true
    rule: |
      unused_plants = inherited + [sun_tower]
  sun-tower:
    says: When Step 2 begins, the Sun Tower takes the place of plant 44, if that is still in the deck.
    rule: |
      on step_start when step == 2 and 44 in deck:
          swap(44, sun_tower)
