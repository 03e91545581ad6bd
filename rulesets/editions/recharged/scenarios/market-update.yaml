format: 1
name: In recharged, the Step 3 card drawn for Step 2 leaves phase 5 in Step 2 (ruling 10)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
deal: {shuffles: [[18, 22, 27]]}
given: {phase: build, turn: Ann, cities: {Ann: 10}, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [step3, 27, 22, 18]}
play:
- Ann: pass
- expect: {phase: bureaucracy, step: 2, market: [24, 25, 26, 29, 30, 31]}
- Ann: pass
- Bob: pass
- Cy: pass
- expect: {step: 3, market: [18, 24, 25, 26, 29, 30], deck: [22, 27, 31]}
