format: 1
name: A neighbouring country costs its link of 30, counts as a city and takes one house
ruleset: recharged/south-africa
players: [Ann, Bob, Cy]
given: {round: 9, step: 3, phase: build, turn: Cy, cities: {Bob: [Bloemfontein], Cy: [Bloemfontein]}}
play:
  - Cy: build Lesotho
  - expect: {money: {Cy: 20}, network_size: {Cy: 2}}
  - Cy: pass
  - refuse: {Bob: build Lesotho}
    because: no free slot
---
format: 1
name: Each neighbouring country is open from Step 1
ruleset: recharged/south-africa
players: [Ann, Bob, Cy]
given: {phase: build, turn: Cy, cities: {Cy: [Rustenburg, Germiston, Bloemfontein, Mbombela, Springbok, Musina]}}
play:
  - expect:
      cost: {build Botswana: 30, build Eswatini: 30, build Lesotho: 30, build Mozambique: 30, build Namibia: 30, build Zimbabwe: 30}
---
format: 1
name: A first house cannot go abroad
ruleset: recharged/south-africa
players: [Ann, Bob, Cy]
given: {phase: build, turn: Cy}
play:
  - refuse: {Cy: build Namibia}
    because: abroad
---
format: 1
name: The Trust does not go abroad
ruleset: recharged/south-africa
when: {edition: recharged}
players: [Ann, Bob]
deal: {order: [Ann, Bob], regions: [east, south, west]}
play:
  - Ann: choose Springbok
  - refuse: {Bob: choose Namibia}
---
format: 1
name: A default starting city cannot be abroad
ruleset: recharged/south-africa
modules: [default-starting-cities]
players: [Ann, Bob, Cy]
deal: {order: [Ann, Bob, Cy], regions: [east, south, west]}
play:
  - refuse: {Ann: choose Namibia}
    because: abroad
  - Ann: choose Springbok
---
format: 1
name: Four cities of South Africa are each two, joined for nothing
ruleset: recharged/south-africa
players: [Ann, Bob, Cy]
given: {phase: build, turn: Cy, cities: {Cy: [Cape Town 1, Durban 1, Johannesburg 1, Pretoria 1]}}
play:
  - expect: {cost: {build Cape Town 2: 10, build Durban 2: 10, build Johannesburg 2: 10, build Pretoria 2: 10}}
