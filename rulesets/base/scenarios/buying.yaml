# All that buys from the one fuel market.
format: 1
name: Tokens are bought cheapest first, each at the price of its space
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: resources, turn: Ann, plants: {Ann: [3]}, money: {Ann: 20}, fuel_market: {oil: [2, 3, 3, 8]}}
play:
- Ann: buy oil 2
- expect: {money: {Ann: 15}, fuel: {Ann: {oil: 2}}, fuel_markets: {main: {oil: [3, 8]}}}
---
format: 1
name: A player buys only fuel that their plants burn
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: resources, turn: Ann, plants: {Ann: [3, 13]}, money: {Ann: 60}, fuel_market: {coal: 24, oil: 24}}
play:
- expect: {legal: [buy oil, pass]}
---
format: 1
name: A hybrid holds four tokens in all, not four of each (rulebook example)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: resources, turn: Ann, plants: {Ann: [5]}, money: {Ann: 60}, fuel_market: {coal: 24, oil: 24}}
play:
- Ann: buy coal 2
- Ann: buy oil 2
- expect: {legal: [pass]}
---
format: 1
name: Fuel is one pool, which may fill the plants in any way that fits (ruling 5)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: resources, turn: Ann, plants: {Ann: [4, 5]}, money: {Ann: 60}, fuel_market: {coal: 24, oil: 24}}
play:
- Ann: buy coal 5
- Ann: buy oil 3
- expect: {legal: [pass], fuel: {Ann: {coal: 5, oil: 3}}}
---
format: 1
name: A token that the player cannot pay for is refused
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: resources, turn: Ann, plants: {Ann: [3]}, money: {Ann: 0}, fuel_market: {oil: [3]}}
play:
- refuse: {Ann: buy oil}
---
format: 1
name: A sold-out fuel cannot be bought, whatever the supply holds
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: resources, turn: Ann, plants: {Ann: [3]}, money: {Ann: 60}, fuel_market: {oil: [3]}}
play:
- refuse: {Ann: buy oil 2}
  because: sold out
- Ann: buy oil
- expect: {legal: [pass]}
