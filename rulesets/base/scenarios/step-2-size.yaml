format: 1
name: Step 2 takes 7 cities with 3 players
ruleset: recharged/germany
players: [Ann, Bob, Cy]
play:
- expect: {step_2_cities: 7}
---
format: 1
name: Step 2 takes 7 cities with 4 players
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di]
play:
- expect: {step_2_cities: 7}
---
format: 1
name: Step 2 takes 7 cities with 5 players
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di, Ed]
play:
- expect: {step_2_cities: 7}
---
format: 1
name: Step 2 takes 6 cities with 6 players
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di, Ed, Flo]
play:
- expect: {step_2_cities: 6}
---
format: 1
name: A seventh city brings Step 2
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, cities: {Bob: 7}, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Ann: pass
- expect: {step: 2}
---
format: 1
name: Six cities each do not bring Step 2
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, cities: {Ann: 6, Bob: 6}, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Ann: pass
- expect: {phase: bureaucracy, step: 1}
