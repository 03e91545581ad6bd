format: 1
name: Korea opens with two fuel markets and one supply
ruleset: recharged/korea
players: [Ann, Bob, Cy]
play:
  - expect:
      fuel_markets:
        north: {coal: [1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 8], oil: [3, 4, 5, 6, 7, 8], garbage: [7, 8], uranium: []}
        south:
          coal: [1, 2, 3, 4, 5, 5, 6, 6, 7, 7, 8, 8]
          oil: [3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8]
          garbage: [7, 7, 8, 8]
          uranium: [14, 16]
      supply: {coal: 0, oil: 6, garbage: 18, uranium: 10}
---
format: 1
name: Korea's price tracks when full
ruleset: recharged/korea
players: [Ann, Bob, Cy]
given: {fuel_markets: {north: {oil: 8, garbage: 8}, south: {oil: 16, garbage: 16, uranium: 12}}}
play:
  - expect:
      fuel_markets:
        north: {oil: [1, 2, 3, 4, 5, 6, 7, 8], garbage: [1, 2, 3, 4, 5, 6, 7, 8]}
        south:
          oil: [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8]
          garbage: [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8]
          uranium: [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16]
