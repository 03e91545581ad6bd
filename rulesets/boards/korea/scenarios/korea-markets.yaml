format: 1
name: In Korea a player's first token fixes their market for the round
ruleset: recharged/korea
players: [Ann, Bob, Cy]
given: {phase: resources, plants: {Bob: [4, 7], Cy: [5, 11]}}
play:
  - expect:
      legal: [buy coal via north, buy coal via south, buy oil via north, buy oil via south, buy uranium via south, pass]
  - refuse: {Cy: buy coal}
  - Cy: buy coal 2 via north
  - refuse: {Cy: buy uranium via south}
    because: first token
  - expect: {money: {Cy: 48}, legal: [buy coal via north, buy oil via north, pass]}
  - Cy: pass
  - Bob: buy coal 2 via south
  - expect: {money: {Bob: 47}, legal: [buy coal via south, buy oil via south, pass]}
---
format: 1
name: In Korea the choice of market is free again in the next round
ruleset: recharged/korea
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Cy, plants: {Ann: [10], Bob: [8], Cy: [4]}, chosen_market: {Cy: north}}
play:
  - Cy: pass
  - Ann: pass
  - Bob: pass
  - Cy: pass
  - expect: {round: 2, turn: Cy, legal: [buy coal via north, buy coal via south, pass]}
---
format: 1
name: In Korea a player's cities do not limit their choice of market
ruleset: recharged/korea
players: [Ann, Bob, Cy]
given: {round: 2, phase: resources, plants: {Cy: [4]}, cities: {Cy: [Busan]}}
play:
  - Cy: buy coal via north
  - expect: {fuel: {Cy: {coal: 1}}}
---
format: 1
name: In Korea the North is refilled first, and the South gets what is left
ruleset: recharged/korea
players: [Ann, Bob, Cy]
given:
  phase: bureaucracy
  turn: Cy
  plants: {Ann: [4]}
  fuel: {Ann: {coal: 4}}
  fuel_markets: {north: {coal: 8}, south: {coal: 9}}
  supply: {coal: 3}
play:
  - Cy: pass
  - expect: {fuel_markets: {north: {coal: 10}, south: {coal: 10}}, supply: {coal: 0}}
---
format: 1
name: In Korea tokens that find no space in the North do not pass to the South
ruleset: recharged/korea
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Cy, fuel_markets: {north: {oil: 8}, south: {oil: 10}}}
play:
  - Cy: pass
  - expect: {fuel_markets: {north: {oil: 8}, south: {oil: 11}}, supply: {oil: 5}}
---
format: 1
name: In Korea the Trust takes its fuel from the South, and only there
ruleset: recharged/korea
when: {edition: recharged}
players: [Ann, Bob]
given: {phase: resources, plants: {Trust: [4, 7]}, fuel_markets: {south: {oil: 1}}}
play:
  - Bob: pass
  - expect:
      fuel: {Trust: {coal: 2, oil: 1}}
      fuel_markets: {north: {coal: 12, oil: 6}, south: {coal: 10, oil: 0}}
---
format: 1
name: In Korea a player whose market sells out cannot turn to the other
ruleset: recharged/korea
players: [Ann, Bob, Cy]
given: {phase: resources, plants: {Cy: [4]}, fuel_markets: {north: {coal: 1}}}
play:
  - Cy: buy coal via north
  - expect: {money: {Cy: 42}, legal: [pass]}
---
format: 1
name: In Korea a player buys no more than their plants can store
ruleset: recharged/korea
players: [Ann, Bob, Cy]
given: {phase: resources, plants: {Cy: [5]}}
play:
  - Cy: buy coal 3 via south
  - Cy: buy oil via south
  - expect: {money: {Cy: 41}, legal: [pass]}
