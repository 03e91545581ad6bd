format: 1
name: In Australia any regions may form the zone
ruleset: recharged/australia
players: [Ann, Bob, Cy]
deal: {dealing: [[Ann, Bob, Cy], [north-east, south-east, west]]}
play:
  - expect: {regions: [north-east, south-east, west]}
---
format: 1
name: A connection costs its path or 20, whichever is less, even where no path leads
ruleset: recharged/australia
players: [Ann, Bob, Cy]
given: {round: 2, phase: build, turn: Cy, cities: {Cy: [Adelaide]}}
play:
  - expect: {cost: {build Mildura: 18, build Darwin: 30, build Perth: 30}}
  - Cy: build Perth
  - expect: {money: {Cy: 20}, cost: {build Bunbury: 14, build Broome: 30}}
---
format: 1
name: In Australia a first house pays only its slot, and Melbourne and Sydney are each two cities
ruleset: recharged/australia
players: [Ann, Bob, Cy]
given: {phase: build, turn: Cy}
play:
  - Cy: build Melbourne 1
  - Cy: build Melbourne 2
  - Cy: build Sydney 1
  - expect: {money: {Cy: 0}, cost: {build Sydney 2: 10}}
