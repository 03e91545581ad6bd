format: 1
name: The Trust takes fuel for one run of each plant, between the two players (ruling 24)
ruleset: recharged/germany
players: [Ann, Bob]
given: {phase: resources, plants: {Trust: [13, 20, 35]}}
play:
- expect: {turn: Bob, fuel: {Trust: {}}}
- Bob: pass
- expect: {turn: Ann, fuel: {Trust: {coal: 3, oil: 1}}}
---
format: 1
name: The Trust's hybrid alternates from coal (ruling 24)
ruleset: recharged/germany
players: [Ann, Bob]
given: {phase: resources, plants: {Trust: [46]}}
play:
- Bob: pass
- expect: {fuel: {Trust: {coal: 2, oil: 1}}}
---
format: 1
name: Each of the Trust's hybrids starts again from coal (ruling 24)
ruleset: recharged/germany
players: [Ann, Bob]
given: {phase: resources, plants: {Trust: [21, 29, 46]}}
play:
- Bob: pass
- expect: {fuel: {Trust: {coal: 4, oil: 2}}}
---
format: 1
name: The Trust neither takes nor returns fuel while houses are built
ruleset: recharged/germany
players: [Ann, Bob]
given: {phase: build, plants: {Trust: [20]}, fuel: {Trust: {coal: 1}}}
play:
- Bob: pass
- expect: {turn: Ann, fuel: {Trust: {coal: 1}}}
---
format: 1
name: All the Trust's fuel goes back at its place in phase 5 (ruling 24)
ruleset: recharged/germany
players: [Ann, Bob]
given: {phase: bureaucracy, plants: {Trust: [20, 35]}, fuel: {Trust: {coal: 2, oil: 1}}}
play:
- expect: {turn: Ann, fuel: {Trust: {coal: 2, oil: 1}}}
- Ann: pass
- expect: {turn: Bob, fuel: {Trust: {}}}
