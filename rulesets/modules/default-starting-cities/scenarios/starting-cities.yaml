format: 1
name: The game opens with the first player marking a city (ruling 26)
ruleset: recharged/germany
modules: [default-starting-cities]
players: [Ann, Bob, Cy]
deal: {order: [Bob, Cy, Ann]}
play:
- expect: {phase: setup, turn: Bob}
---
format: 1
name: With no marked city left, there is nowhere for a first house (ruling 26)
ruleset: recharged/germany
modules: [default-starting-cities]
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, money: {Ann: 99}}
play:
- expect: {legal: [pass]}
---
format: 1
name: In player order, each player marks a city that is not marked yet (ruling 26)
ruleset: recharged/germany
modules: [default-starting-cities]
players: [Ann, Bob, Cy]
deal: {order: [Bob, Cy, Ann], regions: [west, north-west, south-west]}
play:
- Bob: choose Essen
- refuse: {Cy: choose Essen}
- Cy: choose Kiel
- Ann: choose Trier
- expect: {phase: auction, marked: {Essen: true, Kiel: true, Trier: true, Köln: false}}
---
format: 1
name: A first house must go on a marked city, anyone's, and removes its marker (ruling 26)
ruleset: recharged/germany
modules: [default-starting-cities]
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, regions: [west, north-west, south-west], marked: {Essen: true, Kiel: true},
  money: {Ann: 99}}
play:
- expect: {legal: [build Essen, build Kiel, pass]}
- Ann: build Kiel
- expect: {marked: {Essen: true, Kiel: false}}
---
format: 1
name: In Step 1 a later house may go anywhere but on a marked city (ruling 26)
ruleset: recharged/germany
modules: [default-starting-cities]
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, regions: [west, north-west, south-west], marked: {Duisburg: true},
  cities: {Ann: [Essen]}, money: {Ann: 99}}
play:
- refuse: {Ann: build Duisburg}
- Ann: build Münster
- expect: {cities: {Ann: 2}}
---
format: 1
name: From Step 2 a later house may go on a marked city, and leaves the marker (ruling 26)
ruleset: recharged/germany
modules: [default-starting-cities]
players: [Ann, Bob, Cy]
given: {step: 2, phase: build, turn: Bob, regions: [west, north-west, south-west], marked: {Duisburg: true},
  cities: {Bob: [Essen]}, money: {Ann: 99, Bob: 99}}
play:
- Bob: build Duisburg
- Bob: pass
- expect: {marked: {Duisburg: true}, legal: [build Duisburg, pass]}
---
format: 1
name: With the Trust, marking follows its six houses, and brings one onto each 15 slot (ruling 26)
ruleset: recharged/germany
when: {edition: recharged}
modules: [default-starting-cities]
players: [Ann, Bob]
deal: {order: [Ann, Bob], regions: [west, north-west, south-west]}
play:
- Ann: choose Essen
- Bob: choose Münster
- Bob: choose Duisburg
- Ann: choose Dortmund
- Ann: choose Köln
- Bob: choose Aachen
- refuse: {Ann: choose Essen}
- Ann: choose Kiel
- expect: {houses: {Kiel: [null, Trust]}}
- Bob: choose Trier
- expect: {phase: auction, cities: {Trust: 8}}
