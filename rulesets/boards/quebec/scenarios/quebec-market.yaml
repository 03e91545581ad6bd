format: 1
name: In Québec the highest plant that needs fuel goes under the deck
ruleset: recharged/quebec
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Cy, market: [10, 11, 12, 14, 15, 16, 27, 50], deck: [20, step3]}
play:
  - Cy: pass
  - expect: {market: [10, 11, 12, 14, 15, 20, 27, 50], deck: [step3, 16]}
---
format: 1
name: In Québec the plant that goes under the deck may come from the current market
ruleset: recharged/quebec
players: [Ann, Bob, Cy]
given: {step: 2, phase: bureaucracy, turn: Cy, market: [13, 16, 18, 22, 27, 33, 37, 44], deck: [20, step3]}
play:
  - Cy: pass
  - expect: {market: [13, 18, 20, 22, 27, 33, 37, 44], deck: [step3, 16]}
---
format: 1
name: In Québec no plant goes under the deck, and none is drawn, if all eight are ecological
ruleset: recharged/quebec
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Cy, market: [13, 18, 22, 27, 33, 37, 44, 50], deck: [20, step3]}
play:
  - Cy: pass
  - expect: {market: [13, 18, 22, 27, 33, 37, 44, 50], deck: [20, step3]}
---
format: 1
name: In Québec an ecological plant that is lowest leaves when nothing is sold
ruleset: recharged/quebec
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, market: [13, 16, 18, 19, 20, 21, 22, 23], deck: [24, step3]}
play:
  - Ann: pass
  - Bob: pass
  - Cy: pass
  - expect: {market: [16, 18, 19, 20, 21, 22, 23, 24]}
---
format: 1
name: In Québec an ecological plant that is lowest leaves when Step 2 begins
ruleset: recharged/quebec
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, cities: {Ann: 7}, market: [13, 16, 18, 19, 20, 21, 22, 23], deck: [24, step3]}
play:
  - Ann: pass
  - expect: {step: 2, market: [16, 18, 19, 20, 21, 22, 23, 24]}
---
format: 1
name: In Québec an ecological plant that is lowest leaves at the end of a round of Step 3
ruleset: recharged/quebec
players: [Ann, Bob, Cy]
given: {step: 3, phase: bureaucracy, turn: Cy, market: [27, 28, 29, 30, 31, 32], deck: [40]}
play:
  - Cy: pass
  - expect: {market: [28, 29, 30, 31, 32, 40]}
