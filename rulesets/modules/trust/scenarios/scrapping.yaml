format: 1
name: The Trust waits for the buyer to scrap (ruling 4)
ruleset: recharged/germany
when: {edition: recharged}
players: [Ann, Bob]
given: {round: 2, phase: auction, turn: Ann, money: {Ann: 60}, plants: {Ann: [3, 4, 13]}, market: [20, 21, 24, 25],
  deck: []}
play:
- Ann: offer 21 21
- Bob: pass
- expect: {plants: {Trust: []}}
- Ann: scrap 3
- expect: {plants: {Trust: [25]}}
