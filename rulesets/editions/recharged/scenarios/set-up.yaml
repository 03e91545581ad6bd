format: 1
name: Recharged removes only plants that a board allows
ruleset: recharged/germany
modules: [helpers/kept-plants.yaml]
players: [Ann, Bob, Cy]
given: {round: 1}
play:
- expect: {piles: {box: [39, 40, 42, 44, 46, 50]}}
---
format: 1
name: Random plug plants fill only the room that a board leaves in the market
ruleset: recharged/germany
modules: [helpers/kept-plants.yaml]
players: [Ann, Bob, Cy]
play:
- expect: {deck_size: 29}
---
format: 1
name: A plug plant meant for the top of the deck is never drawn at random
ruleset: recharged/germany
modules: [helpers/fixed-plugs.yaml]
players: [Ann, Bob, Cy]
given: {phase: auction, turn: Cy}
play:
- expect: {market: [3, 4, 5, 6, 7, 8, 9, 15]}
- Cy: offer 3 3
- expect: {market: [4, 5, 6, 7, 8, 9, 14, 15]}
---
format: 1
name: Recharged removes 1 plug and 5 socket plants with 2 players
ruleset: recharged/germany
players: [Ann, Bob]
play:
- expect: {plugs_removed: 1, sockets_removed: 5, deck_size: 29}
---
format: 1
name: Recharged removes 2 plug and 6 socket plants with 3 players
ruleset: recharged/germany
players: [Ann, Bob, Cy]
play:
- expect: {plugs_removed: 2, sockets_removed: 6, deck_size: 27}
---
format: 1
name: Recharged removes 1 plug and 3 socket plants with 4 players
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di]
play:
- expect: {plugs_removed: 1, sockets_removed: 3, deck_size: 31}
---
format: 1
name: Recharged removes 0 plug and 0 socket plants with 5 players
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di, Ed]
play:
- expect: {plugs_removed: 0, sockets_removed: 0, deck_size: 35}
---
format: 1
name: Recharged removes 0 plug and 0 socket plants with 6 players
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di, Ed, Flo]
play:
- expect: {plugs_removed: 0, sockets_removed: 0, deck_size: 35}
---
format: 1
name: Eight random plug plants open the market, and a ninth tops the shuffled deck
ruleset: recharged/germany
players: [Ann, Bob, Cy]
deal:
  regions: [west, north-west, south-west]
  dealing:
  - [Ann, Bob, Cy]
  - [north-west, south-west, west]
  - [15, 3, 13, 5, 11, 7, 9, 8, 4, 6, 10, 12, 14]  # eight for the market
  - [10, 4, 6, 12, 14]  # one for the top
  - [14, 6, 4, 12]  # two leave, and six of the sockets
  - [50, 46, 44, 42, 40, 39,
    38, 37, 36, 35, 34, 33, 32, 31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16]
  - [37, 35, 33, 31, 29, 27, 25, 23, 21, 19, 17, 4, 38, 36, 34, 32, 30, 28, 26, 24, 22, 20, 18, 16, 12]
play:
- expect: {market: [3, 5, 7, 8, 9, 11, 13, 15]}
- expect: {deck: [10, 37, 35, 33, 31, 29, 27, 25, 23, 21, 19, 17, 4, 38, 36, 34, 32, 30, 28, 26, 24, 22, 20, 18, 16, 12,
      step3]}
