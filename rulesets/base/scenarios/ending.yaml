format: 1
name: The end is checked once everyone has built (ruling 15)
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di]
given: {phase: build, turn: Bob, cities: {Bob: 18}}
play:
- Bob: pass
- expect: {phase: build, turn: Ann}
- Ann: pass
- expect: {phase: over}
---
format: 1
name: The end comes before Step 2 can begin (ruling 15)
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di]
given: {phase: build, turn: Ann, cities: {Ann: 17}, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Ann: pass
- expect: {phase: over, step: 1, market: [20, 21, 24, 25, 26, 29, 30, 31]}
---
format: 1
name: At the end each player counts the most they can power, and nothing is burnt or paid (ruling 15)
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di]
given: {phase: build, turn: Ann, cities: {Ann: 17}, money: {Ann: 5}, plants: {Ann: [4, 13, 25]}, fuel: {Ann: {coal: 3}}}
play:
- Ann: pass
- expect: {powered: {Ann: 6}, money: {Ann: 5}, fuel: {Ann: {coal: 3}}}
---
format: 1
name: The player who can power the most cities wins, not the one who has the most
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di]
given: {phase: build, turn: Ann, cities: {Ann: 17, Bob: 2}, plants: {Ann: [13], Bob: [33]}, money: {Ann: 90, Bob: 0}}
play:
- Ann: pass
- expect: {powered: {Ann: 1, Bob: 2}, winners: [Bob]}
---
format: 1
name: Money breaks a tie on cities powered
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di]
given: {phase: build, turn: Ann, cities: {Ann: 17, Bob: 2}, plants: {Ann: [18], Bob: [22]}, money: {Ann: 7, Bob: 8}}
play:
- Ann: pass
- expect: {winners: [Bob]}
---
format: 1
name: Players who are level on everything share the win (ruling 15)
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di]
given: {phase: build, turn: Ann, cities: {Ann: 17, Bob: 2, Cy: 2}, plants: {Bob: [18], Cy: [22]},
  money: {Bob: 8, Cy: 8}}
play:
- Ann: pass
- expect: {winners: [Bob, Cy]}
