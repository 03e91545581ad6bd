format: 1
name: Benelux opens with coal from 3, oil from 1, garbage from 7 and uranium from 14
ruleset: recharged/benelux
players: [Ann, Bob, Cy]
play:
- expect: {fuel_market: {coal: 18, oil: 24, garbage: 6, uranium: 2}}
