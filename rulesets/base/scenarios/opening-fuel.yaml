# Each edition has a file of this name too, for garbage.
format: 1
name: Coal opens from 1, oil from 3 and uranium from 14
ruleset: recharged/germany
players: [Ann, Bob, Cy]
play:
- expect: {fuel_market: {coal: 24, oil: 18, uranium: 2}, supply: {coal: 0, oil: 6, uranium: 10}}
