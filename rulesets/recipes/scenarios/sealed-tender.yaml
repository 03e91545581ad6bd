format: 1
name: The best tender buys the plant, and scraps another
ruleset: recharged/germany
modules: [../sealed-tender.yaml]
players: [Ann, Bob, Cy]
given: {round: 7, market: [20, 21, 22, 23, 24, 25, 26, 27], plants: {Bob: [3, 4, 5]}}
play:
  - Ann: choose 30
  - Bob: choose 33
  - Cy: pass
  - Bob: scrap 3
  - expect: {plants: {Bob: [4, 5, 27]}, money: {Ann: 50, Bob: 17}}
