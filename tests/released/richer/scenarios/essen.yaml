format: 1
name: Coal is cheaper in Essen
about: The usual shape of an author's scenario.
ruleset: ../ruleset.yaml
when: {edition: classic}
players: [Ann, Bob, Cy]
given: {step: 3, phase: resources, cities: {Cy: [Essen]}, plants: {Cy: [4]}, fuel_market: {coal: 18}, money: {Cy: 50}}
play:
  - expect: {turn: Cy, cost: {buy coal 2: 4}, legal: [buy coal, pass]}
  - Cy: buy coal 2
  - refuse: {Cy: buy oil}
  - expect: {money: {Cy: 46}, fuel: {Cy: {coal: 2}}, fuel_market: {coal: 16}, supply: {coal: 6}}
---
format: 1
name: Another edition, with a module and a deal
ruleset: ../ruleset.yaml
edition: recharged
modules: [../../modules/taxes.yaml]
players: [Zoë, Bob, Cy]
seed: 4
deal:
  order: [Cy, Zoë, Bob]
  regions: [west, north-west, east]
  market: [3, 4, 5, 6, 7, 8, 9, 10]
  deck: [11, 20, 21, step3]
play:
  - expect: {round: 1, step: 1, phase: auction, turn: Cy, waiting: [Cy, Zoë, Bob], discount: 3, available: [3, 4, 5, 6]}
  - expect: {legal: [offer 3 1..60, offer 4 4..60, offer 5 5..60, offer 6 6..60], taxes: 0, end_cities: 17}
  - Cy: offer 3 1
  - Zoë: bid 2
  - Bob: pass
  - Cy: pass
  - expect: {plants: {Zoë: [3]}, money: {Zoë: 58}, market: [4, 5, 6, 7, 8, 9, 10, 11], deck: [20, 21, step3], deck_size: 3}
---
format: 1
name: A scrapped hybrid leaves a choice of tokens to dump
ruleset: ../ruleset.yaml
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, plants: {Cy: [5, 12, 13]}, fuel: {Cy: {coal: 3, oil: 2}}, market: [18, 19, 20, 21, 22, 23, 24, 25]}
play:
  - Cy: offer 18 18
  - Cy: scrap 5
  - expect: {legal: [dump coal, dump oil]}
  - Cy: dump oil
  - expect: {fuel: {Cy: {coal: 3, oil: 1}}, plants: {Cy: [12, 13, 18]}}
