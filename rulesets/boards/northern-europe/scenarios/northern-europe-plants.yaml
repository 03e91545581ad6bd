format: 1
name: Only the regions in play replace their plants, in the market and in the deck
ruleset: recharged/northern-europe
players: [Ann, Bob, Cy]
deal:
  regions: [norway, denmark, north-sweden]
  market: [3, 4, 5, 6, 7, 8, 9, 10]
  deck: [19, 18, 46, 21, 25, 26, 44, step3]
play:
  - expect: {market: [3, 4, 5, 6, norway_7, 8, 9, 10]}
  - expect: {deck: [denmark_19, 18, norway_46, north_sweden_21, north_sweden_25, denmark_26, 44, step3]}
---
format: 1
name: The other three regions replace theirs
ruleset: recharged/northern-europe
players: [Ann, Bob, Cy]
deal:
  regions: [south-sweden, finland, baltics]
  market: [3, 4, 5, 6, 7, 8, 9, 10]
  deck: [39, 32, 44, 18, 22, 19, step3]
play:
  - expect: {market: [3, 4, 5, 6, 7, 8, 9, south_sweden_10]}
  - expect: {deck: [south_sweden_39, finland_32, finland_44, baltics_18, baltics_22, 19, step3]}
---
format: 1
name: The regional plants do not lengthen the deck
ruleset: recharged/northern-europe
players: [Ann, Bob, Cy, Di, Ed]
play:
  - expect: {deck_size: 35}
---
format: 1
name: What the plants of Norway burn and power
ruleset: recharged/northern-europe
players: [Ann, Bob, Cy]
given:
  round: 5
  phase: bureaucracy
  turn: Ann
  cities: {Ann: 14}
  plants: {Ann: [norway_7, norway_46]}
  fuel: {Ann: {}}
play:
  - expect: {plant_output: {Ann: {norway_7: 1, norway_46: 6}}}
  - Ann: run norway_7
  - Ann: run norway_46
  - expect: {fuel: {Ann: {}}}
---
format: 1
name: What the plants of Denmark burn and power
ruleset: recharged/northern-europe
players: [Ann, Bob, Cy]
given:
  round: 5
  phase: bureaucracy
  turn: Ann
  cities: {Ann: 14}
  plants: {Ann: [denmark_19, denmark_26]}
  fuel: {Ann: {oil: 5}}
play:
  - expect: {plant_output: {Ann: {denmark_19: 4, denmark_26: 5}}}
  - Ann: run denmark_19
  - Ann: run denmark_26
  - expect: {fuel: {Ann: {}}}
---
format: 1
name: What the plants of South Sweden burn and power
ruleset: recharged/northern-europe
players: [Ann, Bob, Cy]
given:
  round: 5
  phase: bureaucracy
  turn: Ann
  cities: {Ann: 14}
  plants: {Ann: [south_sweden_10, south_sweden_39]}
  fuel: {Ann: {uranium: 2}}
play:
  - expect: {plant_output: {Ann: {south_sweden_10: 3, south_sweden_39: 5}}}
  - Ann: run south_sweden_10
  - Ann: run south_sweden_39
  - expect: {fuel: {Ann: {}}}
---
format: 1
name: What the plants of North Sweden burn and power
ruleset: recharged/northern-europe
players: [Ann, Bob, Cy]
given:
  round: 5
  phase: bureaucracy
  turn: Ann
  cities: {Ann: 14}
  plants: {Ann: [north_sweden_21, north_sweden_25]}
  fuel: {Ann: {uranium: 1}}
play:
  - expect: {plant_output: {Ann: {north_sweden_21: 2, north_sweden_25: 4}}}
  - Ann: run north_sweden_21
  - Ann: run north_sweden_25
  - expect: {fuel: {Ann: {}}}
---
format: 1
name: What the plants of Finland burn and power
ruleset: recharged/northern-europe
players: [Ann, Bob, Cy]
given:
  round: 5
  phase: bureaucracy
  turn: Ann
  cities: {Ann: 14}
  plants: {Ann: [finland_32, finland_44]}
  fuel: {Ann: {garbage: 2, uranium: 1}}
play:
  - expect: {plant_output: {Ann: {finland_32: 6, finland_44: 7}}}
  - Ann: run finland_32
  - Ann: run finland_44
  - expect: {fuel: {Ann: {}}}
---
format: 1
name: What the plants of Baltic states burn and power
ruleset: recharged/northern-europe
players: [Ann, Bob, Cy]
given:
  round: 5
  phase: bureaucracy
  turn: Ann
  cities: {Ann: 14}
  plants: {Ann: [baltics_18, baltics_22]}
  fuel: {Ann: {oil: 1}}
play:
  - expect: {plant_output: {Ann: {baltics_18: 3, baltics_22: 3}}}
  - Ann: run baltics_18
  - Ann: run baltics_22
  - expect: {fuel: {Ann: {}}}
