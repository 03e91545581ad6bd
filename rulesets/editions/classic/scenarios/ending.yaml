format: 1
name: In classic, cities break a tie on money
ruleset: classic/germany
players: [Ann, Bob, Cy, Di]
given: {phase: build, turn: Ann, cities: {Ann: 2, Bob: 17}, plants: {Ann: [18], Bob: [22]}, money: {Ann: 8, Bob: 8}}
play:
- Ann: pass
- expect: {winners: [Bob]}
