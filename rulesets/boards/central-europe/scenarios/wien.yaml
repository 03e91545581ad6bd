format: 1
name: Wien takes 1 off each garbage token, in what is listed as in what is paid (ruling 20)
ruleset: recharged/central-europe
players: [Ann, Bob, Cy]
given: {phase: resources, turn: Ann, regions: [austria, czechia, slovakia], cities: {Ann: [Wien]}, plants: {Ann: [14]},
  money: {Ann: 13}, fuel_market: {garbage: [7, 8]}}
play:
- Ann: buy garbage
- expect: {money: {Ann: 7}, legal: [buy garbage, pass]}
- Ann: buy garbage
- expect: {money: {Ann: 0}}
---
format: 1
name: With Wien, garbage at 1 is free (ruling 20)
ruleset: recharged/central-europe
players: [Ann, Bob, Cy]
given: {phase: resources, turn: Ann, regions: [austria, czechia, slovakia], cities: {Ann: [Wien]}, plants: {Ann: [14]},
  money: {Ann: 0}, fuel_market: {garbage: 24}}
play:
- Ann: buy garbage 3
- expect: {money: {Ann: 0}, legal: [pass]}
---
format: 1
name: Wien lowers no other fuel, and no other player's garbage
ruleset: recharged/central-europe
players: [Ann, Bob, Cy]
given: {phase: resources, turn: Bob, regions: [austria, czechia, slovakia], cities: {Ann: [Wien], Bob: [Linz]},
  plants: {Ann: [3], Bob: [14]}, money: {Ann: 9, Bob: 9}, fuel_market: {oil: [5], garbage: [7]}}
play:
- expect: {cost: {buy garbage: 7}}
- Bob: pass
- expect: {cost: {buy oil: 5}}
