# Where a house may go. These name cities, so other maps pass over them.
format: 1
name: A player need not build in round 1
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 1, phase: build, turn: Cy}
play:
- Cy: pass
- expect: {turn: Bob, cities: {Cy: 0}}
---
format: 1
name: No house goes outside the playing zone (ruling 13)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, regions: [west, north-west, south-west], cities: {Ann: [Kassel]}, money: {Ann: 99}}
play:
- refuse: {Ann: build Fulda}
  because: outside
---
format: 1
name: In Step 1 a city takes one house
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, regions: [west, north-west, south-west], cities: {Ann: [Duisburg], Bob: [Essen]},
  money: {Ann: 99}}
play:
- refuse: {Ann: build Essen}
---
format: 1
name: In Step 2 a city takes two houses
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {step: 2, phase: build, turn: Bob, regions: [west, north-west, south-west],
  cities: {Ann: [Duisburg], Bob: [Münster], Cy: [Essen]}, money: {Ann: 99, Bob: 99}}
play:
- Bob: build Essen
- Bob: pass
- refuse: {Ann: build Essen}
---
format: 1
name: In Step 3 a city takes three houses
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di]
given: {step: 3, phase: build, turn: Bob, regions: [west, north-west, south-west],
  houses: {Essen: [Di, Cy], Duisburg: [Ann, Bob]}, money: {Ann: 99, Bob: 99}}
play:
- Bob: build Essen
- Bob: pass
- refuse: {Ann: build Essen}
---
format: 1
name: A player has one house in a city at most
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {step: 3, phase: build, turn: Ann, regions: [west, north-west, south-west], cities: {Ann: [Essen]},
  money: {Ann: 99}}
play:
- refuse: {Ann: build Essen}
