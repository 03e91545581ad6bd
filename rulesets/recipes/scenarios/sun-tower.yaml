format: 1
name: The Sun Tower takes plant 44's place in the deck
ruleset: recharged/germany
modules: [../sun-tower.yaml]
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, cities: {Ann: 7}, market: [20, 21, 22, 23, 24, 25, 26, 27], deck: [30, 44, 31]}
play:
  - expect: {deck: [sun_tower, 31]}
