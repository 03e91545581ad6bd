# Each edition has a file of this name too, for its own deal.
format: 1
name: An unused plant neither opens the market nor tops the deck
ruleset: classic/germany
modules: [helpers/unused-plants.yaml]
players: [Ann, Bob, Cy]
given: {phase: auction, turn: Cy}
play:
- expect: {market: [5, 6, 7, 8, 9, 10, 11, 12], deck_size: 25}
- Cy: offer 5 5
- expect: {market: [6, 7, 8, 9, 10, 11, 12, 22]}
