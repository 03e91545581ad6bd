format: 1
name: The players place the Trust's six houses in the order first, second, second, first, first, second (ruling 25)
ruleset: recharged/germany
players: [Ann, Bob]
deal: {order: [Bob, Ann], regions: [west, north-west, south-west]}
play:
- Bob: choose Essen
- Ann: choose Münster
- Ann: choose Duisburg
- Bob: choose Dortmund
- Bob: choose Köln
- Ann: choose Aachen
- refuse: {Bob: choose Essen}
- expect: {cities: {Trust: 6}}
---
format: 1
name: The Trust's first houses stand on the 10 slots of adjacent cities (rulebook example)
ruleset: recharged/germany
players: [Ann, Bob]
deal: {order: [Ann, Bob], regions: [west, north-west, south-west]}
play:
- Ann: choose Kiel
- refuse: {Bob: choose Bremen}
- Bob: choose Hamburg
- Bob: choose Flensburg
- expect: {houses: {Kiel: [Trust], Hamburg: [Trust], Flensburg: [Trust]}}
---
format: 1
name: Each opening house of the Trust goes in a new city, linked within the zone to one of its others (ruling 25)
ruleset: recharged/germany
players: [Ann, Bob]
deal: {order: [Ann, Bob], regions: [west, north-west, south-west]}
play:
- Ann: choose Kiel
- expect: {legal: [choose Flensburg, choose Hamburg]}
---
format: 1
name: A house on a 10 slot brings a Trust house onto the 15 slot (rulebook example)
ruleset: recharged/germany
players: [Ann, Bob]
given: {phase: build, turn: Ann, regions: [west, north-west, south-west], cities: {Ann: [Essen]}, money: {Ann: 99}}
play:
- Ann: build Duisburg
- expect: {houses: {Duisburg: [Ann, Trust]}}
---
format: 1
name: The Trust's houses block a 10 slot in Step 1
ruleset: recharged/germany
players: [Ann, Bob]
given: {phase: build, turn: Ann, regions: [west, north-west, south-west], houses: {Essen: [Ann], Duisburg: [Trust]},
  money: {Ann: 99}}
play:
- refuse: {Ann: build Duisburg}
---
format: 1
name: A house on a 15 slot brings no Trust house (ruling 25)
ruleset: recharged/germany
players: [Ann, Bob]
given: {step: 2, phase: build, turn: Ann, regions: [west, north-west, south-west],
  houses: {Essen: [Ann], Duisburg: [Bob]}, money: {Ann: 99}}
play:
- Ann: build Duisburg
- expect: {houses: {Duisburg: [Bob, Ann]}, cities: {Trust: 0}}
---
format: 1
name: No Trust house follows if the 15 slot is taken (ruling 25)
ruleset: recharged/germany
players: [Ann, Bob]
given: {phase: build, turn: Ann, regions: [west, north-west, south-west], houses: {Essen: [Ann], Duisburg: [null, Bob]},
  money: {Ann: 99}}
play:
- Ann: build Duisburg
- expect: {houses: {Duisburg: [Ann, Bob]}}
---
format: 1
name: The Trust has 16 houses, and none follows after the last (ruling 25)
ruleset: recharged/germany
players: [Ann, Bob]
given: {phase: build, turn: Ann, regions: [west, north-west, south-west], money: {Ann: 99},
  cities: {Ann: [Essen], Trust: [Bremen, Cuxhaven, Flensburg, Hamburg, Hannover, Kiel, Wilhelmshaven, Aachen,
    Frankfurt-M, Köln, Mainz, Mannheim, Saarbrücken, Trier, Kassel]}}
play:
- Ann: build Duisburg
- Ann: build Münster
- expect: {houses: {Duisburg: [Ann, Trust], Münster: [Ann]}}
