format: 1
name: Short game
about: Smaller networks bring the second Step, and the end of the game.
step_2_cities: 5
end_cities: 12
