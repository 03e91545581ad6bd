format: 1
name: Recharged Step 2 takes 7 cities with 2 players (rulebook example)
ruleset: recharged/germany
players: [Ann, Bob]
play:
- expect: {step_2_cities: 7}
