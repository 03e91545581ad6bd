format: 1
name: In recharged, cities do not break a tie on money (ruling 15)
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di]
given: {phase: build, turn: Ann, cities: {Ann: 2, Bob: 17}, plants: {Ann: [18], Bob: [22]}, money: {Ann: 8, Bob: 8}}
play:
- Ann: pass
- expect: {winners: [Ann, Bob]}
