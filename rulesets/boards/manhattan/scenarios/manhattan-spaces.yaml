format: 1
name: Each space of Manhattan holds one house, and a first house pays only its price
ruleset: recharged/manhattan
players: [Ann, Bob, Cy, Di, Ed]
given: {phase: build, turn: Ed}
play:
  - Ed: build M1
  - expect: {money: {Ed: 10}}
  - Ed: pass
  - refuse: {Di: build M1}
    because: no free slot
---
format: 1
name: A house pays 5 for each space between, even one that is taken or blocked
ruleset: recharged/manhattan
players: [Ann, Bob, Cy, Di, Ed]
given: {round: 2, phase: build, turn: Ed, cities: {Ann: [M2], Ed: [M1]}, blocked: {M5: true}}
play:
  - expect: {cost: {build M6: 40, build M9: 40}}
---
format: 1
name: A blocked space takes no house
ruleset: recharged/manhattan
players: [Ann, Bob, Cy, Di, Ed]
given: {phase: build, turn: Ed, blocked: {M1: true}}
play:
  - refuse: {Ed: build M1}
    because: blocked
---
format: 1
name: With four players, three spaces are blocked at each of 10 and 15, and two at each of 20 to 35
ruleset: recharged/manhattan
players: [Ann, Bob, Cy, Di]
play:
  - expect: {blocked_spaces: {10: 3, 15: 3, 20: 2, 25: 2, 30: 2, 35: 2, 40: 0}}
---
format: 1
name: With three players, twice as many spaces are blocked
ruleset: recharged/manhattan
players: [Ann, Bob, Cy]
deal: {random: [[M6]]}
play:
  - expect: {blocked: {M6: true}, blocked_spaces: {10: 6, 15: 6, 20: 4, 25: 4, 30: 4, 35: 4, 40: 0}}
---
format: 1
name: A space next to one of the player's houses costs only its price
ruleset: recharged/manhattan
players: [Ann, Bob, Cy, Di, Ed]
given: {round: 2, phase: build, turn: Ed, cities: {Ed: [M83, M1]}}
play:
  - expect: {cost: {build M2: 40}}
