format: 1
name: A plant is sold if the buyer agrees, who then scraps
ruleset: examples/trading
players: [Ann, Bob, Cy]
given: {step: 2, phase: trade, plants: {Ann: [13, 20], Bob: [3, 4, 5]}, fuel: {Ann: {coal: 2}}}
play:
  - refuse: {Ann: do sell_plant 3 Bob 10}
  - Ann: do sell_plant 20 Bob 25
  - Bob: choose yes
  - Bob: scrap 3
  - expect: {plants: {Ann: [13], Bob: [4, 5, 20]}, money: {Ann: 75, Bob: 25}, fuel: {Ann: {}}, turn: Ann, legal: [pass]}
---
format: 1
name: An offer can be put together one choice at a time, and be turned down
ruleset: examples/trading
players: [Ann, Bob, Cy]
given: {step: 2, phase: trade, plants: {Ann: [13, 20]}}
play:
  - expect: {legal: [do sell_plant, pass]}
  - Ann: do sell_plant
  - expect: {legal: [choose 13, choose 20]}
  - Ann: choose 13
  - Ann: choose Cy
  - Ann: choose 9
  - Cy: choose no
  - expect: {plants: {Ann: [13, 20]}, money: {Ann: 50}}
  - refuse: {Ann: do sell_plant}
    because: only 1 time each round
---
format: 1
name: Nobody sells their last plant, and fuel goes only where it fits
ruleset: examples/trading
players: [Ann, Bob, Cy]
given: {step: 2, phase: trade, plants: {Ann: [4], Bob: [8]}, fuel: {Ann: {coal: 2}}}
play:
  - refuse: {Ann: do sell_plant 4 Bob 5}
    because: last plant
  - refuse: {Ann: do sell_fuel coal Cy 3}
  - Ann: do sell_fuel coal Bob 3
  - Bob: choose yes
  - expect: {fuel: {Ann: {coal: 1}, Bob: {coal: 1}}, money: {Ann: 53, Bob: 47}}
---
format: 1
name: A buyer who cannot pay gets nothing
ruleset: examples/trading
players: [Ann, Bob, Cy]
given: {step: 2, phase: trade, plants: {Ann: [4, 13], Bob: [8]}, fuel: {Ann: {coal: 2}}, money: {Bob: 2}}
play:
  - Ann: do sell_fuel coal Bob 3
  - Bob: choose yes
  - Ann: do sell_plant 13 Bob 3
  - Bob: choose yes
  - expect: {fuel: {Bob: {}}, plants: {Bob: [8]}, money: {Ann: 50, Bob: 2}}
---
format: 1
name: There is no trading in Step 1
ruleset: examples/trading
players: [Ann, Bob, Cy]
given: {phase: trade}
play:
  - expect: {phase: resources}
