format: 1
name: A zone may use both islands, if its regions on each are connected
ruleset: recharged/uk-ireland
players: [Ann, Bob, Cy]
deal: {dealing: [[Ann, Bob, Cy], [ireland, north-england, wales]]}
play:
  - expect: {regions: [ireland, north-england, wales]}
---
format: 1
name: A first house may go on either island, for its slot alone
ruleset: recharged/uk-ireland
players: [Ann, Bob, Cy]
given: {phase: build, turn: Cy}
play:
  - expect: {cost: {build Cork: 10, build Cardiff: 10}}
---
format: 1
name: The first house on the other island costs 20 more, and then both networks grow by paths
ruleset: recharged/uk-ireland
players: [Ann, Bob, Cy]
given: {round: 2, phase: build, turn: Cy, cities: {Cy: [Cardiff]}, money: {Cy: 100}}
play:
  - Cy: build Cork
  - expect: {money: {Cy: 70}, cost: {build Waterford: 18, build Newport: 13, build Belfast: 47}}
---
format: 1
name: The first house on the other island needs a city without a house, in any step
ruleset: recharged/uk-ireland
players: [Ann, Bob, Cy]
given: {round: 9, step: 3, phase: build, turn: Cy, cities: {Ann: [Cork, Newport], Cy: [Cardiff]}, money: {Cy: 100}}
play:
  - refuse: {Cy: build Cork}
    because: no house yet
  - Cy: build Newport
  - Cy: build Waterford
  - Cy: build Cork
  - expect: {money: {Cy: 29}}
