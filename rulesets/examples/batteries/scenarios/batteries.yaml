format: 1
name: Power that is not used goes to the battery
ruleset: examples/batteries
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Ann, cities: {Ann: 3}, plants: {Ann: [33]}, battery: {Ann: 0}, money: {Ann: 0}}
play:
  - Ann: run 33
  - Ann: pass
  - expect: {money: {Ann: 44}, battery: {Ann: 1}}
---
format: 1
name: A battery holds 3
ruleset: examples/batteries
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Ann, cities: {Ann: 1}, plants: {Ann: [33]}, battery: {Ann: 2}, money: {Ann: 0}}
play:
  - Ann: run 33
  - Ann: pass
  - expect: {money: {Ann: 22}, battery: {Ann: 3}}
---
format: 1
name: A shortfall is made up from the battery
ruleset: examples/batteries
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Ann, cities: {Ann: 6}, plants: {Ann: [33]}, battery: {Ann: 3}, money: {Ann: 0}}
play:
  - Ann: run 33
  - Ann: pass
  - expect: {money: {Ann: 73}, battery: {Ann: 1}}
---
format: 1
name: A battery lights cities with no plant run
ruleset: examples/batteries
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Ann, cities: {Ann: 6}, plants: {Ann: [33]}, battery: {Ann: 2}, money: {Ann: 0}}
play:
  - Ann: pass
  - expect: {money: {Ann: 33}, battery: {Ann: 0}}
---
format: 1
name: The battery counts at the end of the game
ruleset: examples/batteries
players: [Ann, Bob, Cy]
given:
  step: 3
  phase: build
  turn: Ann
  waiting: [Ann]
  cities: {Ann: 17, Bob: 9}
  plants: {Ann: [44], Bob: [33]}
  battery: {Bob: 2}
play:
  - Ann: pass
  - expect: {powered: {Ann: 5, Bob: 6}, winners: [Bob]}
