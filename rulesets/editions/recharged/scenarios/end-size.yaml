format: 1
name: The recharged end takes 18 cities with 2 players
ruleset: recharged/germany
players: [Ann, Bob]
play:
- expect: {end_cities: 18}
---
format: 1
name: With three players, a 17th city ends the game (rulebook example)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {step: 2, phase: build, turn: Ann, cities: {Ann: 17}}
play:
- Ann: pass
- expect: {phase: over}
