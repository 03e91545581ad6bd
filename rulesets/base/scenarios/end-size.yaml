format: 1
name: The end takes 17 cities with 3 players
ruleset: recharged/germany
players: [Ann, Bob, Cy]
play:
- expect: {end_cities: 17}
---
format: 1
name: The end takes 17 cities with 4 players
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di]
play:
- expect: {end_cities: 17}
---
format: 1
name: The end takes 15 cities with 5 players
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di, Ed]
play:
- expect: {end_cities: 15}
---
format: 1
name: The end takes 14 cities with 6 players
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di, Ed, Flo]
play:
- expect: {end_cities: 14}
---
format: 1
name: Sixteen cities do not end the game
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di]
given: {phase: build, turn: Ann, cities: {Ann: 16, Bob: 2}, market: [20, 21, 24, 25, 26, 29, 30, 31],
  deck: [32, 35, 36]}
play:
- Ann: pass
- expect: {phase: bureaucracy}
---
format: 1
name: Seventeen cities end the game
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di]
given: {phase: build, turn: Ann, cities: {Bob: 17}}
play:
- Ann: pass
- expect: {phase: over}
