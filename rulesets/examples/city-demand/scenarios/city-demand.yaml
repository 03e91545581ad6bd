format: 1
name: A player with enough power lights every city, and a big one pays more
ruleset: examples/city-demand
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Ann, cities: {Ann: [Berlin, Kiel, Halle, Erfurt]}, plants: {Ann: [50]}, money: {Ann: 0}}
play:
  - Ann: run 50
  - expect: {legal: [pass]}
  - Ann: pass
  - expect: {money: {Ann: 72}, lit_cities: {Ann: [Berlin, Kiel, Halle, Erfurt]}}  # 54 for four, and 18 for Berlin
---
format: 1
name: A player who is short of power lights the smallest cities first
ruleset: examples/city-demand
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Ann, cities: {Ann: [Berlin, Kiel, Halle, Erfurt]}, plants: {Ann: [33]}, money: {Ann: 0}}
play:
  - Ann: run 33
  - expect: {lit_cities: {Ann: [Kiel, Halle, Erfurt]}, legal: [light Berlin, pass]}
  - Ann: pass
  - expect: {money: {Ann: 44}}
---
format: 1
name: The player can light a big city instead
ruleset: examples/city-demand
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Ann, cities: {Ann: [Berlin, Kiel, Halle, Erfurt]}, plants: {Ann: [33]}, money: {Ann: 0}}
play:
  - Ann: run 33
  - Ann: light Berlin
  - expect: {lit_cities: {Ann: [Berlin, Kiel]}}
  - Ann: pass
  - expect: {money: {Ann: 51}}  # 33 for two, and 18 for Berlin
---
format: 1
name: A city cannot be lit with less power than its demand
ruleset: examples/city-demand
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Ann, cities: {Ann: [Berlin, Kiel, Halle, Erfurt]}, plants: {Ann: [18]}, money: {Ann: 0}}
play:
  - Ann: run 18
  - refuse: {Ann: light Berlin}
    because: too little power
---
format: 1
name: Whoever can light the most cities wins, however big they are
ruleset: examples/city-demand
players: [Ann, Bob, Cy]
given:
  step: 3
  phase: build
  turn: Ann
  waiting: [Ann]
  cities: {Ann: [Berlin, Hamburg, München], Bob: [Kiel, Halle, Erfurt, Fulda], Cy: 17}
  plants: {Ann: [33, 44], Bob: [37]}
play:
  - Ann: pass
  - expect: {powered: {Ann: 3, Bob: 4, Cy: 0}, winners: [Bob]}
