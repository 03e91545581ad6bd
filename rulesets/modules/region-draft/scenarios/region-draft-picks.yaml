format: 1
name: The draft comes after the market is dealt, and its picks are the zone
ruleset: recharged/germany
modules: [region-draft]
players: [Ann, Bob, Cy]
deal: {order: [Bob, Cy, Ann], market: [3, 4, 5, 6, 7, 8, 9, 10]}
play:
  - expect: {phase: setup, turn: Bob, market: [3, 4, 5, 6, 7, 8, 9, 10]}
  - refuse: {Bob: pass}
    because: must choose
  - Bob: choose west
  - Cy: choose south-west
  - Ann: choose south
  - expect: {phase: auction, round: 1, drafted: [], regions: [west, south-west, south]}
---
format: 1
name: The first pick is free, and each later one is a new region with a link to the others
ruleset: recharged/germany
modules: [region-draft]
players: [Ann, Bob, Cy]
deal: {order: [Ann, Bob, Cy]}
play:
  - expect:
      legal: [choose north-west, choose north-east, choose west, choose east, choose south-west, choose south]
  - Ann: choose south
  - expect: {legal: [choose east, choose south-west]}
---
format: 1
name: With two players the first picks twice, and the Trust opens after the draft
ruleset: recharged/germany
modules: [region-draft]
when: {edition: recharged}
players: [Ann, Bob]
deal: {order: [Ann, Bob]}
play:
  - Ann: choose west
  - Bob: choose south-west
  - Ann: choose south
  - refuse: {Ann: choose Berlin}
  - Ann: choose Essen
  - expect: {cities: {Trust: [Essen]}}
---
format: 1
name: With six players the last does not pick
ruleset: recharged/germany
modules: [region-draft]
players: [Ann, Bob, Cy, Di, Ed, Flo]
deal: {order: [Ann, Bob, Cy, Di, Ed, Flo]}
play:
  - Ann: choose west
  - Bob: choose south-west
  - Cy: choose south
  - Di: choose east
  - Ed: choose north-east
  - expect: {phase: auction}
---
format: 1
name: A pick gives no claim on the region
ruleset: classic/germany
modules: [region-draft]
when: {edition: classic}
players: [Ann, Bob, Cy]
deal: {order: [Ann, Bob, Cy]}
play:
  - Ann: choose west
  - Bob: choose south-west
  - Cy: choose south
  - Ann: offer 5 5
  - Bob: pass
  - Cy: pass
  - Bob: offer 4 4
  - Cy: pass
  - Cy: offer 3 3
  - Cy: pass
  - Bob: pass
  - Ann: pass
  - Cy: build Essen
  - expect: {cities: {Cy: [Essen]}}
---
format: 1
name: There is no draft if the zone takes every region
ruleset: recharged/benelux
modules: [region-draft]
players: [Ann, Bob, Cy, Di, Ed]
play:
  - expect: {phase: auction, regions_in_play: 5}
---
format: 1
name: A pick is refused if it would leave cities cut off
ruleset: recharged/italy
modules: [region-draft]
players: [Ann, Bob, Cy]
deal: {order: [Ann, Bob, Cy]}
play:
  - Ann: choose north-west
  - Bob: choose north-east
  - refuse: {Cy: choose centre}
---
format: 1
name: Once an island has no region left, any other may be picked
ruleset: recharged/uk-ireland
modules: [region-draft]
players: [Ann, Bob, Cy]
deal: {order: [Ann, Bob, Cy]}
play:
  - Ann: choose ireland
  - expect: {legal: [choose northern-ireland]}
  - Bob: choose northern-ireland
  - Cy: choose wales
  - expect: {regions: [ireland, northern-ireland, wales]}
---
format: 1
name: Default starting cities are marked after the draft
ruleset: recharged/germany
modules: [default-starting-cities, region-draft]
players: [Ann, Bob, Cy]
deal: {order: [Ann, Bob, Cy]}
play:
  - Ann: choose west
  - Bob: choose south-west
  - Cy: choose south
  - refuse: {Ann: choose Berlin}
  - Ann: choose Essen
