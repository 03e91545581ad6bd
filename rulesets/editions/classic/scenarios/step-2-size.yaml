format: 1
name: Classic Step 2 takes 10 cities with 2 players
ruleset: classic/germany
players: [Ann, Bob]
play:
- expect: {step_2_cities: 10}
