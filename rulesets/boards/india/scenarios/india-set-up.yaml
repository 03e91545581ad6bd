format: 1
name: India's opening fuel market, with only 8 uranium tokens in the game
ruleset: recharged/india
players: [Ann, Bob, Cy]
play:
  - expect:
      fuel_markets:
        main:
          coal: [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 8, 8]
          oil: [2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8]
          garbage: [2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6]
          uranium: [6, 7, 8]
      supply: {coal: 0, oil: 3, garbage: 4, uranium: 5}
---
format: 1
name: India's price tracks when full
ruleset: recharged/india
players: [Ann, Bob, Cy]
given: {fuel_market: {oil: 24, garbage: 24, uranium: 8}}
play:
  - expect:
      fuel_markets:
        main:
          oil: [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8]
          garbage: [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6, 6, 6]
          uranium: [1, 2, 3, 4, 5, 6, 7, 8]
---
format: 1
name: In India plant 11 is out of the game
ruleset: recharged/india
players: [Ann, Bob, Cy, Di, Ed]
deal: {order: [Ann, Bob, Cy, Di, Ed]}
play:
  - expect: {piles: {box: [11]}}
