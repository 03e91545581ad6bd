format: 1
name: A fourth plant
about: In the last Step, each player may keep more plants.
plant_limit: {step 3: 4}
