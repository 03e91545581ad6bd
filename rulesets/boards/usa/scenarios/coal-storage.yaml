format: 1
name: The storage sells coal at 8 once the market has none
ruleset: recharged/usa
when: {edition: recharged}
players: [Ann, Bob, Cy]
given: {phase: resources, turn: Ann, plants: {Ann: [4]}, money: {Ann: 30}, fuel_market: {coal: [7]}}
play:
- Ann: buy coal 3
- expect: {money: {Ann: 7}, fuel: {Ann: {coal: 3}}, supply: {coal: 21}}
---
format: 1
name: The market's last coal at 8 is sold before the storage's
ruleset: recharged/usa
when: {edition: recharged}
players: [Ann, Bob, Cy]
given: {phase: resources, turn: Ann, plants: {Ann: [4]}, money: {Ann: 30}, fuel_market: {coal: [8]}}
play:
- Ann: buy coal
- expect: {fuel_market: {coal: 0}, supply: {coal: 23}}
---
format: 1
name: The storage stays shut while the market has coal, even if it is cheaper
ruleset: recharged/usa
when: {edition: recharged}
modules: [helpers/dear-market.yaml]
players: [Ann, Bob, Cy]
given: {phase: resources, turn: Ann, plants: {Ann: [4]}, money: {Ann: 30}, fuel_market: {coal: [8]}}
play:
- expect: {cost: {buy coal: 9}}
---
format: 1
name: The storage is the coal supply, so it can run out (ruling 21)
ruleset: recharged/usa
when: {edition: recharged}
players: [Ann, Bob, Cy]
given: {phase: resources, turn: Ann, money: {Ann: 30}, plants: {Ann: [4], Bob: [20, 31, 36], Cy: [8]},
  fuel: {Bob: {coal: 18}, Cy: {coal: 5}}, fuel_market: {coal: 0}}
play:
- Ann: buy coal
- expect: {legal: [pass], supply: {coal: 0}}
---
format: 1
name: Burnt coal goes to the storage, and the refill comes out of it (ruling 21)
ruleset: recharged/usa
when: {edition: recharged}
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Cy, plants: {Cy: [4]}, fuel: {Cy: {coal: 2}}, fuel_market: {coal: 22}}
play:
- Cy: run 4
- expect: {fuel_markets: {storage: {coal: 2}}}
- Cy: pass
- expect: {fuel_markets: {main: {coal: 24}, storage: {coal: 0}}}
---
format: 1
name: The Trust takes no coal from the storage (ruling 24)
ruleset: recharged/usa
when: {edition: recharged}
players: [Ann, Bob]
given: {phase: resources, plants: {Trust: [20]}, fuel_market: {coal: 1}}
play:
- Bob: pass
- expect: {fuel: {Trust: {coal: 1}}}
---
format: 1
name: Classic USA has no coal storage
ruleset: classic/usa
when: {edition: classic}
players: [Ann, Bob, Cy]
given: {phase: resources, turn: Ann, plants: {Ann: [4]}, money: {Ann: 30}, fuel_market: {coal: 0}}
play:
- expect: {legal: [pass]}
