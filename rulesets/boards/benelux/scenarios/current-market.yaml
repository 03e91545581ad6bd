format: 1
name: In Step 1 the fifth plant can be bought if it burns no fuel (ruling 17)
ruleset: recharged/benelux
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, waiting: [Ann], money: {Ann: 60}, market: [20, 21, 24, 25, 27, 33, 35, 36],
  deck: [40]}
play:
- expect: {available: [20, 21, 24, 25, 27]}
- Ann: offer 27 27
- expect: {plants: {Ann: [27]}}
---
format: 1
name: In Step 2 the fifth plant is available too, and fusion counts (ruling 17)
ruleset: recharged/benelux
players: [Ann, Bob, Cy]
given: {step: 2, round: 2, phase: auction, turn: Ann, market: [20, 21, 24, 25, 50]}
play:
- expect: {available: [20, 21, 24, 25, 50]}
---
format: 1
name: A fifth plant that burns fuel is not available, nor is a sixth that burns none (ruling 17)
ruleset: recharged/benelux
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, market: [20, 21, 24, 25, 26, 27, 35, 36]}
play:
- expect: {available: [20, 21, 24, 25]}
---
format: 1
name: The Trust takes an available fifth plant (ruling 23)
ruleset: recharged/benelux
when: {edition: recharged}
players: [Ann, Bob]
given: {round: 2, phase: auction, turn: Ann, market: [20, 21, 24, 25, 27, 33, 35, 36]}
play:
- Ann: pass
- expect: {plants: {Trust: [27]}}
