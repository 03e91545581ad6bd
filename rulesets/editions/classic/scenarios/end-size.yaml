format: 1
name: The classic end takes 21 cities with 2 players
ruleset: classic/germany
players: [Ann, Bob]
play:
- expect: {end_cities: 21}
