format: 1
name: A first house goes anywhere in the zone, and pays its slot and no path (ruling 27)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, regions: [west, north-west, south-west], cities: {Bob: [Essen]}, money: {Ann: 30}}
play:
- Ann: build Flensburg
- expect: {money: {Ann: 20}, houses: {Flensburg: [Ann]}}
---
format: 1
name: A first house may join an occupied city once the step opens a slot there (ruling 27)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {step: 2, round: 5, phase: build, turn: Ann, regions: [west, north-west, south-west], cities: {Bob: [Essen]},
  money: {Ann: 30}}
play:
- Ann: build Essen
- expect: {money: {Ann: 15}, houses: {Essen: [Bob, Ann]}}
