format: 1
name: The opening fuel market of North America
ruleset: recharged/north-america
players: [Ann, Bob, Cy]
play:
  - expect:
      fuel_market: {coal: 20, oil: 14, garbage: 18, uranium: 2}
      cost: {buy coal: 2, buy oil: 4, buy garbage: 3, buy uranium: 9}
---
format: 1
name: North America refills by its own table
ruleset: recharged/north-america
players: [Ann, Bob, Cy, Di]
given: {step: 2, phase: bureaucracy, turn: Di, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Di: pass
  - expect: {fuel_market: {coal: 6, oil: 2, garbage: 3, uranium: 1}}
---
format: 1
name: The tracks of North America have uneven spaces
ruleset: recharged/north-america
players: [Ann, Bob, Cy]
given: {fuel_market: {coal: 24, oil: 20, garbage: 4, uranium: 12}}
play:
  - expect: {fuel_markets: {main: {coal: [1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9]}}}
  - expect: {fuel_markets: {main: {oil: [1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 9, 9]}}}
  - expect: {fuel_markets: {main: {garbage: [7, 8, 8, 8], uranium: [1, 2, 3, 4, 5, 6, 7, 7, 8, 8, 9, 9]}}}
---
format: 1
name: In North America oil that finds no space stays in the supply
ruleset: recharged/north-america
players: [Ann, Bob, Cy]
given: {round: 2, phase: bureaucracy, turn: Cy, fuel_market: {oil: 19}}
play:
  - Cy: pass
  - expect: {fuel_market: {oil: 20}, supply: {oil: 4}}
---
format: 1
name: North America has no coal storage
ruleset: recharged/north-america
players: [Ann, Bob, Cy]
given: {round: 2, phase: resources, turn: Cy, plants: {Cy: [4]}, fuel_market: {coal: 0}}
play:
  - refuse: {Cy: buy coal}
    because: sold out
