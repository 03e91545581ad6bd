format: 1
name: New York and Mexico City are each two cities, joined for nothing
ruleset: recharged/north-america
players: [Ann, Bob, Cy]
given: {phase: build, turn: Cy, cities: {Cy: [New York 1, Mexico City 2]}}
play:
  - expect: {cost: {build New York 2: 10, build Mexico City 1: 10}}
---
format: 1
name: North America has the usual plant market and deck
ruleset: recharged/north-america
players: [Ann, Bob, Cy]
play:
  - expect: {market_size: 8, deck_size: 27}
