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
---
format: 1
name: The opening market has eight plants
ruleset: recharged/germany
players: [Ann, Bob, Cy]
play:
- expect: {market_size: 8}
---
format: 1
name: The playing zone is drawn by lot
ruleset: recharged/germany
players: [Ann, Bob, Cy]
deal: {dealing: [[Ann, Bob, Cy], [east, north-east, south]]}
play:
- expect: {regions: [east, north-east, south]}
---
format: 1
name: Plants are removed at random, and the rest is shuffled between the top plant and the Step 3 card
ruleset: classic/germany
modules: [helpers/few-plants.yaml]
players: [Ann, Bob, Cy]
deal: {dealing: [[Ann, Bob, Cy], [east, north-east, south], [14, 11, 12, 15], [15, 11, 12]]}
play:
- expect: {deck: [13, 15, 11, 12, step3]}
