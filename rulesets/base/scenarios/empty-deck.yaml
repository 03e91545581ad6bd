format: 1
name: An empty deck replaces nothing (ruling 12)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {step: 3, round: 2, phase: auction, turn: Ann, waiting: [Ann], money: {Ann: 60}, market: [20, 21], deck: []}
play:
- Ann: offer 20 20
- expect: {market: [21]}
---
format: 1
name: With an empty market every player can only pass, and play goes on (ruling 12)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {step: 3, round: 2, phase: auction, market: [], deck: []}
play:
- expect: {legal: [pass]}
- Ann: pass
- Bob: pass
- Cy: pass
- expect: {phase: resources, market: []}
---
format: 1
name: A round ends as usual with no plant left to remove (ruling 12)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {step: 3, round: 9, phase: bureaucracy, turn: Cy, market: [], deck: []}
play:
- Cy: pass
- expect: {round: 10, market: []}
