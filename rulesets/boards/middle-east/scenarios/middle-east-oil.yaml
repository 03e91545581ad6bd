format: 1
name: For each oil token that the supply lacks, the dearest moves to the space at 1, which holds any number
ruleset: recharged/middle-east
players: [Ann, Bob, Cy]
given: {round: 2, phase: bureaucracy, turn: Cy}
play:
  - Cy: pass
  - expect: {fuel_markets: {main: {oil: [1, 1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7, 7, 8]}}}
---
format: 1
name: With no oil in the supply, the whole refill comes from the dear end
ruleset: recharged/middle-east
players: [Ann, Bob, Cy]
given:
  round: 2
  phase: bureaucracy
  turn: Cy
  plants: {Ann: [7, 32], Bob: [16, 26], Cy: [40]}
  fuel: {Ann: {oil: 12}, Bob: {oil: 6}}
  fuel_market: {oil: 6}
play:
  - Cy: pass
  - expect: {fuel_markets: {main: {oil: [5, 5, 6, 6, 6, 7]}}}
---
format: 1
name: Vacated oil spaces stay empty, and the refill goes on at the cheap end
ruleset: recharged/middle-east
players: [Ann, Bob, Cy]
given: {round: 2, phase: bureaucracy, turn: Cy, fuel_market: {oil: [5, 5, 6, 6, 6, 7]}}
play:
  - Cy: pass
  - expect: {fuel_markets: {main: {oil: [3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7]}}}
---
format: 1
name: A refill that finds the oil sold out starts again from 8
ruleset: recharged/middle-east
players: [Ann, Bob, Cy]
given: {round: 2, phase: bureaucracy, turn: Cy, fuel_market: {oil: 0}}
play:
  - Cy: pass
  - expect: {fuel_markets: {main: {oil: [7, 7, 8, 8, 8]}}}
