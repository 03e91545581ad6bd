format: 1
name: Classic opens with garbage from 7
ruleset: classic/germany
players: [Ann, Bob, Cy]
play:
- expect: {fuel_market: {garbage: 6}}
