format: 1
name: A fourth plant
about: In Step 3, each player may keep four plants.
plant_limit: {step 3: 4}
