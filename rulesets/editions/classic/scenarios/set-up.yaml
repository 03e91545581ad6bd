format: 1
name: The classic market opens with plants 3 to 10
ruleset: classic/germany
players: [Ann, Bob, Cy]
play:
- expect: {market: [3, 4, 5, 6, 7, 8, 9, 10]}
---
format: 1
name: Plant 13 is the first card drawn
ruleset: classic/germany
players: [Ann, Bob, Cy]
given: {phase: auction, turn: Cy, money: {Cy: 60}}
play:
- Cy: offer 4 4
- expect: {market: [3, 5, 6, 7, 8, 9, 10, 13]}
---
format: 1
name: Classic removes 8 cards with 2 players
ruleset: classic/germany
players: [Ann, Bob]
play:
- expect: {cards_removed: 8, deck_size: 27}
---
format: 1
name: Classic removes 8 cards with 3 players
ruleset: classic/germany
players: [Ann, Bob, Cy]
play:
- expect: {cards_removed: 8, deck_size: 27}
---
format: 1
name: Classic removes 4 cards with 4 players
ruleset: classic/germany
players: [Ann, Bob, Cy, Di]
play:
- expect: {cards_removed: 4, deck_size: 31}
---
format: 1
name: Classic removes 0 cards with 5 players
ruleset: classic/germany
players: [Ann, Bob, Cy, Di, Ed]
play:
- expect: {cards_removed: 0, deck_size: 35}
---
format: 1
name: Classic removes 0 cards with 6 players
ruleset: classic/germany
players: [Ann, Bob, Cy, Di, Ed, Flo]
play:
- expect: {cards_removed: 0, deck_size: 35}
---
format: 1
name: The classic deck is shuffled after a random removal, with 13 on top and the Step 3 card last
ruleset: classic/germany
players: [Ann, Bob, Cy]
deal:
  regions: [west, north-west, south-west]
  dealing:
  - [Ann, Bob, Cy]
  - [north-west, south-west, west]
  # Eight leave from the top of this shuffle.
  - [50, 46, 44, 42, 40, 39, 38, 37,
    36, 35, 34, 33, 32, 31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 12, 11]
  - [35, 33, 31, 29, 27, 25, 23, 21, 19, 17, 15, 12, 36, 34, 32, 30, 28, 26, 24, 22, 20, 18, 16, 14, 11]
play:
- expect: {deck: [13, 35, 33, 31, 29, 27, 25, 23, 21, 19, 17, 15, 12, 36, 34, 32, 30, 28, 26, 24, 22, 20, 18, 16, 14,
      11, step3]}
---
format: 1
name: The lowest plants fill the room that a board leaves in the market, except one meant for the top
ruleset: classic/germany
modules: [helpers/fixed-plants.yaml]
players: [Ann, Bob, Cy]
play:
- expect: {market: [4, 5, 6, 7, 8, 9, 10, 20]}
---
format: 1
name: Classic removes only plants that a board allows
ruleset: classic/germany
modules: [helpers/fixed-plants.yaml]
players: [Ann, Bob, Cy]
given: {round: 1}
play:
- expect: {piles: {box: [37, 38, 39, 40, 42, 44, 46, 50]}}
