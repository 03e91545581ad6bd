format: 1
name: Gas opens at 4, with three tokens in the supply
ruleset: examples/natural-gas
players: [Ann, Bob, Cy]
play:
- expect: {fuel_market: {gas: 15}, supply: {gas: 3}, cost: {buy gas: 4, buy gas 4: 17}}
- expect: {refill: {gas: {main: 2}}}
---
format: 1
name: Four players refill three gas
ruleset: examples/natural-gas
players: [Ann, Bob, Cy, Di]
given: {phase: bureaucracy, turn: Di, fuel_market: {gas: 0}}
play:
- Di: pass
- expect: {fuel_markets: {main: {gas: [8, 8, 8]}}}
---
format: 1
name: Plant 45 runs on any mix of three fuels
ruleset: examples/natural-gas
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, plants: {Ann: [45]}, fuel: {Ann: {coal: 1, oil: 1, gas: 2}}}
play:
- expect: {legal: [run 45 coal oil gas, run 45 coal gas gas, run 45 oil gas gas, pass]}
---
format: 1
name: Sold tokens fill the dearest empty spaces, and each fetches 1 less than its space
ruleset: examples/natural-gas
players: [Ann, Bob, Cy]
given: {phase: resources, plants: {Cy: [26]}, fuel: {Cy: {gas: 3}}, fuel_market: {gas: 5}, money: {Cy: 0}}
play:
- expect: {turn: Cy, legal: [choose gas, pass]}
- Cy: choose gas
- Cy: choose gas
- expect: {money: {Cy: 11}, fuel: {Cy: {gas: 1}}, fuel_markets: {main: {gas: [6, 7, 7, 7, 8, 8, 8]}}}
- Cy: pass
- expect: {turn: Cy, legal: [buy gas, pass]}
---
format: 1
name: Nobody is asked to sell without a token
ruleset: examples/natural-gas
players: [Ann, Bob, Cy]
given: {phase: resources, plants: {Cy: [6]}, fuel: {Cy: {}}, money: {Cy: 0}}
play:
- expect: {turn: Cy, legal: [pass]}
