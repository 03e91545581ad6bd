format: 1
name: The opening fuel market of China
ruleset: recharged/china
players: [Ann, Bob, Cy]
play:
  - expect:
      fuel_market: {coal: 12, oil: 12, garbage: 6, uranium: 0}
      cost: {buy coal: 5, buy oil: 5, buy garbage: 7}
---
format: 1
name: China's deck runs in order up to 30, then comes in two shuffled groups
ruleset: recharged/china
players: [Ann, Bob, Cy, Di, Ed]
about: The draws of the deal are the player order, the zone, and the two groups.
deal:
  dealing:
    - [Ann, Bob, Cy, Di, Ed]
    - [east, north, north-east, south-east, south-west]
    - [34, step3, 31, 35, 32]
    - [50, 36, 44, 38, 42, 37, 46, 40, 39]
play:
  - expect:
      market: [5, 6, 7, 8, 9]
      deck: [10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30,
        34, step3, 31, 35, 32, 50, 36, 44, 38, 42, 37, 46, 40, 39]
---
format: 1
name: China's classic set-up for 2 players
ruleset: classic/china
when: {edition: classic}
players: [Ann, Bob]
deal: {order: [Ann, Bob]}
play:
  - expect: {market: [5, 6], deck_size: 30, piles: {box: [3, 4, 9, 11, 16, 18, 20, 24, 30, 33, 46]}}
---
format: 1
name: China deals three plants against the Trust, so that the second player has one left
ruleset: recharged/china
when: {edition: recharged}
players: [Ann, Bob]
given: {phase: auction}
play:
  - expect: {market: [5, 6, 7], deck_size: 29, piles: {box: [3, 4, 9, 11, 16, 18, 20, 24, 30, 33, 46]}}
  - Ann: offer 5 5
  - Bob: pass
  - expect: {plants: {Ann: [5], Trust: [7]}, market: [6], legal: [offer 6 6]}
---
format: 1
name: China's set-up for 3 players
ruleset: recharged/china
players: [Ann, Bob, Cy]
deal: {order: [Ann, Bob, Cy]}
play:
  - expect: {market: [5, 6, 7], deck_size: 29, piles: {box: [3, 4, 9, 11, 16, 18, 20, 24, 30, 33, 46]}}
---
format: 1
name: China's set-up for 4 players
ruleset: recharged/china
players: [Ann, Bob, Cy, Di]
deal: {order: [Ann, Bob, Cy, Di]}
play:
  - expect: {market: [5, 6, 7, 8], deck_size: 32, piles: {box: [3, 4, 11, 18, 24, 33, 46]}}
---
format: 1
name: China's set-up for 5 players
ruleset: recharged/china
players: [Ann, Bob, Cy, Di, Ed]
deal: {order: [Ann, Bob, Cy, Di, Ed]}
play:
  - expect: {market: [5, 6, 7, 8, 9], deck_size: 35, piles: {box: [3, 4, 33]}}
---
format: 1
name: China's set-up for 6 players
ruleset: recharged/china
players: [Ann, Bob, Cy, Di, Ed, Flo]
deal: {order: [Ann, Bob, Cy, Di, Ed, Flo]}
play:
  - expect: {market: [5, 6, 7, 8, 9, 10], deck_size: 34, piles: {box: [3, 4, 33]}}
