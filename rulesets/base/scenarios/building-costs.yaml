# What a house costs. These name cities, so other maps pass over them.
format: 1
name: A house takes the cheapest empty slot that the step opens (ruling 14)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {step: 3, phase: build, turn: Ann, regions: [west, north-west, south-west], money: {Ann: 99},
  houses: {Münster: [Ann], Essen: [Bob], Osnabrück: [Bob, Cy]}}
play:
- expect: {cost: {build Dortmund: 12, build Essen: 21, build Osnabrück: 27}}
---
format: 1
name: An empty city still costs 10 in Step 2 (ruling 14)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {step: 2, phase: build, turn: Ann, regions: [west, north-west, south-west], cities: {Ann: [Essen]},
  money: {Ann: 99}}
play:
- Ann: build Duisburg
- expect: {money: {Ann: 89}, houses: {Duisburg: [Ann]}}
---
format: 1
name: A path may pass through a full city (ruling 13)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, regions: [west, north-west, south-west], cities: {Ann: [Duisburg], Bob: [Essen]},
  money: {Ann: 99}}
play:
- expect: {cost: {build Münster: 16}}
---
format: 1
name: A path stays in the zone, even if a way outside it is cheaper (ruling 13)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, regions: [north-west, east, south], cities: {Ann: [Hannover]}, money: {Ann: 99}}
play:
- expect: {cost: {build Fulda: 42}}
---
format: 1
name: A link is paid for each time it is used
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, regions: [west, north-west, south-west], cities: {Ann: [Flensburg]}, money: {Ann: 99}}
play:
- Ann: build Hamburg
- Ann: build Kiel
- expect: {money: {Ann: 63}}
---
format: 1
name: A house that the player cannot pay for is refused
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, regions: [west, north-west, south-west], cities: {Ann: [Essen]}, money: {Ann: 11}}
play:
- expect: {legal: [build Duisburg, pass]}
- refuse: {Ann: build Düsseldorf}
  because: 12
