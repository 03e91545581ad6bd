# The fuel market at the start.
format: 1
name: Coal opens from 1, oil from 3 and uranium from 14
ruleset: recharged/germany
players: [Ann, Bob, Cy]
play:
- expect: {fuel_market: {coal: 24, oil: 18, uranium: 2}, supply: {coal: 0, oil: 6, uranium: 10}}
---
format: 1
name: Classic opens with garbage from 7
ruleset: classic/germany
when: {edition: classic}
players: [Ann, Bob, Cy]
play:
- expect: {fuel_market: {garbage: 6}}
