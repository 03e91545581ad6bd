format: 1
name: In UK & Ireland the deck is as long as usual, with two plants beneath the Step 3 card
ruleset: recharged/uk-ireland
players: [Ann, Bob, Cy, Di, Ed]
play:
  - expect: {deck_size: 35}
---
format: 1
name: Step 2 begins once every city in the zone has a house
ruleset: recharged/uk-ireland
players: [Ann, Bob, Cy, Di]
given:
  round: 5
  phase: build
  turn: Ann
  regions: [northern-ireland, wales, north-england]
  cities: {Ann: [Leeds], Bob: [Belfast, Coleraine, Derry, Newry, Omagh], Cy: [Aberystwyth, Bangor, Cardiff, Haverfordwest, Newport, Swansea], Di: [Birmingham, Liverpool, Manchester, Newcastle upon Tyne, Nottingham]}
play:
  - expect: {step_2_cities: 7}
  - Ann: build Sheffield
  - Ann: pass
  - expect: {step: 2}
---
format: 1
name: The Trust's houses help to fill the zone for Step 2
ruleset: recharged/uk-ireland
when: {edition: recharged}
players: [Ann, Bob]
given:
  round: 5
  phase: build
  turn: Ann
  regions: [northern-ireland, wales, north-england]
  cities: {Ann: [Belfast, Coleraine, Derry, Newry, Omagh], Bob: [Aberystwyth, Bangor, Cardiff, Haverfordwest, Newport, Swansea], Trust: [Birmingham, Leeds, Liverpool, Manchester, Newcastle upon Tyne, Nottingham, Sheffield]}
play:
  - Ann: pass
  - expect: {step: 2}
---
format: 1
name: The end size is no more than the cities of the zone
ruleset: classic/uk-ireland
when: {edition: classic}
players: [Ann, Bob]
given:
  round: 12
  step: 3
  phase: build
  turn: Ann
  regions: [northern-ireland, wales, north-england]
  cities: {Ann: 18}
play:
  - expect: {end_cities: 18}
  - Ann: pass
  - expect: {phase: over}
---
format: 1
name: In a large zone the end size is the usual one
ruleset: recharged/uk-ireland
players: [Ann, Bob, Cy]
given: {regions: [ireland, north-england, south-england]}
play:
  - expect: {end_cities: 17}
