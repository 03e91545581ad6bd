format: 1
name: A link costs what its tile says, and not what is printed
ruleset: examples/link-tiles
players: [Ann, Bob, Cy]
given:
  phase: build
  turn: Ann
  cities: {Ann: [Flensburg]}
  tile: {Flensburg - Kiel: 15, Hamburg - Kiel: 12}
play:
  - Ann: build Kiel
  - expect: {money: {Ann: 25}}
---
format: 1
name: An upgrade costs 3 and lowers the tile by 6, once a round
ruleset: examples/link-tiles
players: [Ann, Bob, Cy]
given:
  phase: build
  turn: Ann
  cities: {Ann: [Flensburg]}
  tile: {Flensburg - Kiel: 15, Hamburg - Kiel: 12}
play:
  - Ann: do upgrade Flensburg - Kiel
  - expect: {money: {Ann: 47}, tile: {Flensburg - Kiel: 9}, cost: {build Kiel: 19}}
  - refuse: {Ann: do upgrade Flensburg - Kiel}
    because: only 1 time each round
---
format: 1
name: Only a tile above 6, at one of the player's cities, can be upgraded
ruleset: examples/link-tiles
players: [Ann, Bob, Cy]
given:
  phase: build
  turn: Ann
  cities: {Ann: [Flensburg]}
  tile: {Flensburg - Kiel: 6, Hamburg - Kiel: 12}
play:
  - refuse: {Ann: do upgrade Flensburg - Kiel}
  - refuse: {Ann: do upgrade Hamburg - Kiel}
---
format: 1
name: A player with less than 3 cannot upgrade
ruleset: examples/link-tiles
players: [Ann, Bob, Cy]
given:
  phase: build
  turn: Ann
  cities: {Ann: [Flensburg]}
  tile: {Flensburg - Kiel: 9, Hamburg - Kiel: 12}
  money: {Ann: 2}
play:
  - refuse: {Ann: do upgrade Flensburg - Kiel}
    because: An upgrade costs 3
---
format: 1
name: A player with just 3 can upgrade
ruleset: examples/link-tiles
players: [Ann, Bob, Cy]
given:
  phase: build
  turn: Ann
  cities: {Ann: [Flensburg]}
  tile: {Flensburg - Kiel: 9, Hamburg - Kiel: 12}
  money: {Ann: 3}
play:
  - Ann: do upgrade Kiel - Flensburg
  - expect: {money: {Ann: 0}, tile: {Flensburg - Kiel: 3}}
