# The spaces of the fuel market, and how many tokens there are.
format: 1
name: Coal, oil and garbage have three spaces at each price from 1 to 8
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {fuel_market: {coal: 24, oil: 24, garbage: 24}}
play:
- expect: {fuel_markets: {main: {coal: [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8]}}}
- expect: {fuel_markets: {main: {oil: [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8]}}}
- expect: {fuel_markets: {main: {garbage: [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8]}}}
---
format: 1
name: Uranium has one space at each price from 1 to 8, and at 10, 12, 14 and 16
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {fuel_market: {uranium: 12}}
play:
- expect: {fuel_markets: {main: {uranium: [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16]}}}
---
format: 1
name: There are 24 coal, 24 oil, 24 garbage and 12 uranium tokens
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
- expect: {supply: {coal: 24, oil: 24, garbage: 24, uranium: 12}}
