format: 1
name: In India fuel is bought a token at a time, round and round, and a pass is final
ruleset: recharged/india
players: [Ann, Bob, Cy]
given: {phase: resources, plants: {Ann: [4], Bob: [8], Cy: [10]}}
play:
  - refuse: {Cy: buy coal 2}
  - Cy: buy coal
  - Bob: pass
  - Ann: buy coal
  - Cy: buy coal
  - expect: {turn: Ann}
  - Ann: pass
  - Cy: buy coal
  - Cy: buy coal
  - Cy: pass
  - expect: {phase: build, fuel: {Ann: {coal: 1}, Bob: {}, Cy: {coal: 4}}}
---
format: 1
name: In India no token dearer than 3 can be bought in Step 1
ruleset: recharged/india
players: [Ann, Bob, Cy]
given: {phase: resources, turn: Ann, plants: {Ann: [4]}, fuel_market: {coal: [3, 4]}}
play:
  - Ann: buy coal
  - refuse: {Ann: buy coal}
    because: price cap
---
format: 1
name: In India no token dearer than 5 can be bought in Step 2
ruleset: recharged/india
players: [Ann, Bob, Cy]
given: {step: 2, phase: resources, turn: Ann, plants: {Ann: [4]}, fuel_market: {coal: [5, 6]}}
play:
  - Ann: buy coal
  - refuse: {Ann: buy coal}
    because: price cap
---
format: 1
name: In India Step 3 has no price cap
ruleset: recharged/india
players: [Ann, Bob, Cy]
given: {step: 3, phase: resources, turn: Ann, plants: {Ann: [4]}, fuel_market: {coal: [8]}}
play:
  - Ann: buy coal
  - expect: {money: {Ann: 42}}
---
format: 1
name: In India the refill ignores the price cap
ruleset: recharged/india
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Cy, fuel_market: {coal: 0}}
play:
  - Cy: pass
  - expect: {fuel_markets: {main: {coal: [6, 7, 7, 8, 8]}}}
---
format: 1
name: In India the Trust takes all its fuel on its first visit
ruleset: recharged/india
when: {edition: recharged}
players: [Ann, Bob]
given: {phase: resources, plants: {Ann: [3], Bob: [7], Trust: [4, 6]}}
play:
  - Bob: buy oil
  - expect: {turn: Ann, fuel: {Trust: {coal: 2, garbage: 2}}}
  - Ann: buy oil
  - Bob: buy oil
  - expect: {turn: Ann, fuel: {Trust: {coal: 2, garbage: 2}}}
---
format: 1
name: In India the Trust obeys the price cap
ruleset: recharged/india
when: {edition: recharged}
players: [Ann, Bob]
given: {phase: resources, plants: {Trust: [8]}, fuel_market: {coal: [3, 4, 4]}}
play:
  - Bob: pass
  - expect: {fuel: {Trust: {coal: 1}}}
