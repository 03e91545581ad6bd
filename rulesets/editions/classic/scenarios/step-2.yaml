format: 1
name: In classic, the Step 3 card drawn for Step 2 puts phase 5 in Step 3 (ruling 10)
ruleset: classic/germany
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, cities: {Ann: 10}, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [step3, 18, 22, 27]}
play:
- Ann: pass
- expect: {phase: bureaucracy, step: 3, market: [24, 25, 26, 29, 30, 31]}
