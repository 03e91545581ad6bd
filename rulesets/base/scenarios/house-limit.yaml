format: 1
name: A player with 22 houses can build no more (ruling 28)
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di]
given: {round: 2, phase: build, turn: Ann, cities: {Ann: 22}, money: {Ann: 500}}
play:
- expect: {house_limit: {Ann: 22}, legal: [pass]}
---
format: 1
name: A player can build a 22nd house (ruling 28)
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di]
given: {step: 2, phase: build, turn: Ann, regions: [west, north-west, south-west, east], houses: {Essen: [Bob]},
  cities: {Ann: 21}, money: {Ann: 500}}
play:
- Ann: build Essen
- expect: {cities: {Ann: 22}}
