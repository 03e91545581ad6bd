format: 1
name: A path pays for each district that it enters, so the two directions differ
ruleset: recharged/bremen
players: [Ann, Bob, Cy]
given: {round: 6, step: 2, phase: build, turn: Cy, cities: {Bob: [Vegesack], Cy: [Blumenthal]}}
play:
  - expect: {cost: {build Vegesack: 24, build Burglesum: 31}}
  - Cy: pass
  - expect: {cost: {build Blumenthal: 29}}
---
format: 1
name: In Bremen a first house pays only its slot
ruleset: recharged/bremen
players: [Ann, Bob, Cy]
given: {phase: build, turn: Cy}
play:
  - Cy: build Borgfeld
  - expect: {money: {Cy: 42}}
---
format: 1
name: Five districts have no third slot, and the others have one at 20
ruleset: recharged/bremen
players: [Ann, Bob, Cy]
given:
  round: 9
  step: 3
  phase: build
  turn: Cy
  cities: {Ann: [Blumenthal, Borgfeld, Findorff, Huchting, Seehausen, Mitte], Bob: [Blumenthal, Borgfeld, Findorff, Huchting, Seehausen, Mitte]}
play:
  - refuse: {Cy: build Blumenthal}
    because: no free slot
  - refuse: {Cy: build Borgfeld}
    because: no free slot
  - refuse: {Cy: build Findorff}
    because: no free slot
  - refuse: {Cy: build Huchting}
    because: no free slot
  - refuse: {Cy: build Seehausen}
    because: no free slot
  - expect: {cost: {build Mitte: 20}}
---
format: 1
name: The Trust uses the 8 and 14 slots
ruleset: recharged/bremen
when: {edition: recharged}
players: [Ann, Bob]
given: {phase: build, turn: Bob}
play:
  - Bob: build Mitte
  - expect: {houses: {Mitte: [Bob, Trust, null]}, first_slot: 8}
