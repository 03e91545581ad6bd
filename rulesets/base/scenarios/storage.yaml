format: 1
name: Plants 3, 5 and 14 store four tokens, and plants 13 and 33 none (rulebook example)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
play:
- expect: {plant_storage: {Ann: {3: 4, 5: 4, 14: 4, 13: 0, 33: 0}}}
---
format: 1
name: A plant stores twice what is printed on it
ruleset: recharged/germany
players: [Ann, Bob, Cy]
play:
- expect: {plant_storage: {Ann: {9: 2, 20: 6}}}
