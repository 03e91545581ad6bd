format: 1
name: A mine is the round's purchase, and is kept beyond the plant limit
ruleset: recharged/australia
players: [Ann, Bob, Cy]
given: {round: 5, phase: auction, market: [20, 21, 22, 23, 24, 25, 26, 27], plants: {Ann: [4, 5, 7]}}
play:
  - Ann: offer 23 23
  - Bob: pass
  - Cy: pass
  - expect: {plants: {Ann: [4, 5, 7, 23]}, waiting: [Bob, Cy]}
---
format: 1
name: A mine is never scrapped
ruleset: recharged/australia
players: [Ann, Bob, Cy]
given: {round: 5, phase: auction, turn: Cy, market: [20, 21, 22, 24], plants: {Cy: [4, 5, 7, 11]}}
play:
  - Cy: offer 21 21
  - expect: {legal: [scrap 4, scrap 5, scrap 7]}
---
format: 1
name: A mine counts for the player order
ruleset: recharged/australia
players: [Ann, Bob, Cy]
given: {round: 5, plants: {Ann: [20], Bob: [4, 23], Cy: [21]}}
play:
  - expect: {order: [Bob, Cy, Ann]}
---
format: 1
name: A mine stores nothing, and uranium is not for sale
ruleset: recharged/australia
players: [Ann, Bob, Cy]
given: {round: 5, phase: resources, turn: Cy, plants: {Cy: [11]}}
play:
  - refuse: {Cy: buy uranium}
    because: no market sells
  - expect: {legal: [pass]}
---
format: 1
name: A mine powers nothing
ruleset: recharged/australia
players: [Ann, Bob, Cy]
given: {round: 4, phase: bureaucracy, turn: Cy, plants: {Cy: [13, 39]}, cities: {Cy: 3}}
play:
  - refuse: {Cy: run 39}
    because: powers nothing
  - Cy: run 13
  - Cy: pass
  - expect: {money: {Cy: 72}}
---
format: 1
name: Mines sell after income in reverse player order, at the dearest empty space, before tokens are taken off
ruleset: recharged/australia
players: [Ann, Bob, Cy]
given: {round: 4, phase: bureaucracy, turn: Cy, plants: {Ann: [11, 23], Cy: [28, 34, 39]}, fuel_market: {uranium: 1}}
play:
  - Cy: pass
  - expect: {turn: Cy, money: {Cy: 60}}
  - Cy: choose yes
  - expect: {money: {Cy: 165}, fuel_markets: {export: {uranium: [6, 6, 7, 7]}}}
  - Ann: choose yes
  - expect: {money: {Ann: 75}, fuel_markets: {export: {uranium: [5, 6, 6, 7, 7]}}}
---
format: 1
name: An owner of mines may decline to sell
ruleset: recharged/australia
players: [Ann, Bob, Cy]
given: {round: 4, phase: bureaucracy, turn: Cy, plants: {Ann: [11]}, fuel_market: {uranium: 2}}
play:
  - Cy: pass
  - Ann: choose no
  - expect: {money: {Ann: 50}, fuel_market: {uranium: 1}}
---
format: 1
name: Tokens are placed as far as there is room, and a full market pays nothing
ruleset: recharged/australia
players: [Ann, Bob, Cy]
given: {round: 4, phase: bureaucracy, turn: Cy, plants: {Ann: [11], Bob: [23, 28]}, fuel_market: {uranium: 11}}
play:
  - Cy: pass
  - Bob: choose yes
  - expect: {money: {Bob: 64}, fuel_market: {uranium: 12}}
  - Ann: choose yes
  - expect: {money: {Ann: 50}}
---
format: 1
name: Mines sell in the last round too, before money breaks the tie
ruleset: recharged/australia
players: [Ann, Bob, Cy]
given:
  round: 12
  step: 3
  phase: build
  turn: Ann
  cities: {Ann: 17}
  plants: {Bob: [11]}
  fuel_market: {uranium: 0}
play:
  - Ann: pass
  - Bob: choose yes
  - expect: {phase: over, money: {Bob: 64}, winners: [Bob]}
---
format: 1
name: The Trust takes a mine like a plant, takes no fuel for it and never sells
ruleset: recharged/australia
when: {edition: recharged}
players: [Ann, Bob]
given:
  round: 3
  phase: auction
  market: [4, 5, 7, 11, 20, 21, 22, 24]
  deck: [25, 26, 27, step3]
  fuel_market: {uranium: 4}
play:
  - Ann: pass
  - Bob: pass
  - Bob: pass
  - Ann: pass
  - expect: {plants: {Trust: [11]}, fuel: {Trust: {}}}
  - Bob: pass
  - Ann: pass
  - Ann: pass
  - Bob: pass
  - expect: {round: 4, fuel_market: {uranium: 3}}
