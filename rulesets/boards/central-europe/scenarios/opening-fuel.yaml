format: 1
name: Central Europe opens with coal from 1, oil from 3, garbage from 7 and uranium from 8
ruleset: recharged/central-europe
players: [Ann, Bob, Cy]
play:
- expect: {fuel_market: {coal: 24, oil: 18, garbage: 6, uranium: 5}}
