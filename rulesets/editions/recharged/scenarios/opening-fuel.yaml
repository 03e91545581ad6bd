format: 1
name: Recharged opens with garbage from 6
ruleset: recharged/germany
players: [Ann, Bob, Cy]
play:
- expect: {fuel_market: {garbage: 9}}
---
format: 1
name: The cheapest coal costs 1 at the start, and the cheapest oil 3 (rulebook example)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: resources, turn: Ann, plants: {Ann: [5]}, money: {Ann: 9}}
play:
- expect: {cost: {buy coal: 1, buy oil: 3}}
