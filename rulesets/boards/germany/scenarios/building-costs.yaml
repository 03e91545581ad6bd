format: 1
name: Anna's and Bob's building costs in Step 1, on the classic map (rulebook example)
ruleset: classic/germany
when: {edition: classic}
players: [Ann, Bob, Cy]
given: {phase: build, turn: Bob, regions: [west, north-west, south-west], money: {Ann: 99, Bob: 99},
  cities: {Ann: [Essen, Münster], Bob: [Düsseldorf, Köln]}}
play:
- expect: {cost: {build Duisburg: 12}}
- Bob: pass
- expect: {cost: {build Duisburg: 10, build Dortmund: 12, build Aachen: 21}}
---
format: 1
name: Anna adds Düsseldorf and Köln for 36 in Step 2, on the classic map (rulebook example)
ruleset: classic/germany
when: {edition: classic}
players: [Ann, Bob, Cy]
given: {step: 2, phase: build, turn: Ann, regions: [west, north-west, south-west], money: {Ann: 40},
  cities: {Ann: [Essen, Münster], Bob: [Düsseldorf, Köln]}}
play:
- expect: {cost: {build Düsseldorf: 17, build Köln: 21}}
- Ann: build Düsseldorf
- Ann: build Köln
- expect: {money: {Ann: 4}}
---
format: 1
name: Anna's and Bob's building costs in Step 1, on the recharged map (rulebook example)
ruleset: recharged/germany
when: {edition: recharged}
players: [Ann, Bob, Cy]
given: {phase: build, turn: Bob, regions: [west, north-west, south-west], money: {Ann: 99, Bob: 99},
  cities: {Ann: [Essen, Münster], Bob: [Düsseldorf, Köln]}}
play:
- expect: {cost: {build Duisburg: 12}}
- Bob: pass
- expect: {cost: {build Duisburg: 10, build Dortmund: 12, build Aachen: 21}}
---
format: 1
name: Anna adds Düsseldorf and Köln for 36 in Step 2, on the recharged map (rulebook example)
ruleset: recharged/germany
when: {edition: recharged}
players: [Ann, Bob, Cy]
given: {step: 2, phase: build, turn: Ann, regions: [west, north-west, south-west], money: {Ann: 40},
  cities: {Ann: [Essen, Münster], Bob: [Düsseldorf, Köln]}}
play:
- expect: {cost: {build Düsseldorf: 17, build Köln: 21}}
- Ann: build Düsseldorf
- Ann: build Köln
- expect: {money: {Ann: 4}}
