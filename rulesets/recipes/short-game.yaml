format: 1
name: Short game
about: Step 2 starts at 5 cities, and the game ends at 12.
step_2_cities: 5
end_cities: 12
