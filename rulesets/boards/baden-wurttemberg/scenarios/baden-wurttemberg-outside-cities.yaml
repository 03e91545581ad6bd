format: 1
name: The five cities outside Baden-Württemberg are closed in Step 1
ruleset: recharged/baden-wurttemberg
players: [Ann, Bob, Cy]
given: {round: 2, phase: build, money: {Cy: 300}, cities: {Cy: [Heidelberg]}}
play:
  - refuse: {Cy: build Augsburg}
  - refuse: {Cy: build Basel}
  - refuse: {Cy: build Ludwigshafen}
  - refuse: {Cy: build Nürnberg}
  - refuse: {Cy: build Strasbourg}
  - expect: {cost: {build Mannheim: 14}}
---
format: 1
name: A city outside Baden-Württemberg takes one house at 15 in Step 2
ruleset: recharged/baden-wurttemberg
players: [Ann, Bob, Cy]
given: {round: 5, step: 2, phase: build, cities: {Bob: [Mannheim], Cy: [Mannheim]}}
play:
  - expect: {cost: {build Ludwigshafen: 15}}
  - Cy: build Ludwigshafen
  - Cy: pass
  - refuse: {Bob: build Ludwigshafen}
    because: no free slot
---
format: 1
name: A city outside Baden-Württemberg takes a second and last house at 20 in Step 3
ruleset: recharged/baden-wurttemberg
players: [Ann, Bob, Cy]
given: {round: 9, step: 3, phase: build, cities: {Ann: [Ludwigshafen], Bob: [Mannheim], Cy: [Mannheim]}}
play:
  - expect: {cost: {build Ludwigshafen: 20}}
  - Cy: build Ludwigshafen
  - Cy: pass
  - refuse: {Bob: build Ludwigshafen}
    because: no free slot
---
format: 1
name: A house outside Baden-Württemberg starts paths and earns like any other
ruleset: recharged/baden-wurttemberg
players: [Ann, Bob, Cy]
given: {round: 5, step: 2, phase: build, turn: Ann, plants: {Ann: [18]}, cities: {Ann: [Strasbourg]}}
play:
  - Ann: build Offenburg
  - expect: {money: {Ann: 35}}
  - Ann: pass
  - Ann: run 18
  - Ann: pass
  - expect: {money: {Ann: 68}}
---
format: 1
name: The Trust cannot open in a city outside Baden-Württemberg
ruleset: recharged/baden-wurttemberg
when: {edition: recharged}
players: [Ann, Bob]
deal: {order: [Ann, Bob], regions: [north, west, centre]}
play:
  - refuse: {Ann: choose Nürnberg}
  - Ann: choose Mannheim
  - expect: {legal: [choose Heidelberg, choose Karlsruhe]}
---
format: 1
name: A house outside Baden-Württemberg brings no Trust house
ruleset: recharged/baden-wurttemberg
when: {edition: recharged}
players: [Ann, Bob]
given: {round: 5, step: 2, phase: build, cities: {Bob: [Heidelberg]}}
play:
  - Bob: build Ludwigshafen
  - Bob: build Mannheim
  - expect: {cities: {Trust: [Mannheim]}}
---
format: 1
name: A city outside Baden-Württemberg cannot be a default starting city
ruleset: recharged/baden-wurttemberg
modules: [default-starting-cities]
players: [Ann, Bob, Cy]
deal: {order: [Ann, Bob, Cy], regions: [north, west, centre]}
play:
  - refuse: {Ann: choose Ludwigshafen}
  - refuse: {Ann: choose Nürnberg}
  - refuse: {Ann: choose Strasbourg}
  - Ann: choose Mannheim
