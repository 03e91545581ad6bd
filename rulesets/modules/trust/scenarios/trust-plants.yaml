format: 1
name: The Trust never bids, and takes the highest plant on offer after the first sale (ruling 23)
ruleset: recharged/germany
players: [Ann, Bob]
given: {round: 2, phase: auction, turn: Ann, money: {Ann: 60}, market: [20, 21, 24, 25], deck: []}
play:
- Ann: offer 21 21
- Bob: pass
- expect: {plants: {Ann: [21], Trust: [25]}}
---
format: 1
name: The Trust takes its plant when the first player opts out, and not again that round (ruling 23)
ruleset: recharged/germany
players: [Ann, Bob]
given: {round: 2, phase: auction, turn: Ann, money: {Bob: 60}, market: [20, 21, 24, 25], deck: []}
play:
- Ann: pass
- expect: {plants: {Trust: [25]}}
- Bob: offer 20 20
- expect: {plants: {Trust: [25]}}
---
format: 1
name: The Trust has a new chance each round (ruling 23)
ruleset: recharged/germany
players: [Ann, Bob]
given: {round: 2, phase: bureaucracy, turn: Bob, trust_had_its_chance: true, deck: []}
play:
- Bob: pass
- expect: {round: 3, trust_had_its_chance: false}
---
format: 1
name: With two plants, the Trust takes a third even if it is lower (ruling 23)
ruleset: recharged/germany
players: [Ann, Bob]
given: {round: 2, phase: auction, turn: Ann, plants: {Trust: [30, 31]}, market: [20, 21, 24, 25], deck: []}
play:
- Ann: pass
- expect: {plants: {Trust: [25, 30, 31]}}
---
format: 1
name: With three plants, the Trust gives up its lowest for a higher one (ruling 23)
ruleset: recharged/germany
players: [Ann, Bob]
given: {round: 2, phase: auction, turn: Ann, plants: {Trust: [24, 30, 31]}, market: [20, 21, 25], deck: []}
play:
- Ann: pass
- expect: {plants: {Trust: [25, 30, 31]}, market: [20, 21]}
---
format: 1
name: With three higher plants, the Trust takes none (ruling 23)
ruleset: recharged/germany
players: [Ann, Bob]
given: {round: 2, phase: auction, turn: Ann, plants: {Trust: [26, 30, 31]}, market: [20, 21, 24, 25], deck: []}
play:
- Ann: pass
- expect: {plants: {Trust: [26, 30, 31]}, market: [20, 21, 24, 25]}
---
format: 1
name: With an empty market, the Trust keeps its three plants (ruling 23)
ruleset: recharged/germany
players: [Ann, Bob]
given: {round: 2, phase: auction, turn: Ann, plants: {Trust: [26, 30, 31]}, market: [], deck: []}
play:
- Ann: pass
- expect: {plants: {Trust: [26, 30, 31]}}
---
format: 1
name: In Step 3 the Trust takes the highest plant of the whole market (ruling 23)
ruleset: recharged/germany
players: [Ann, Bob]
given: {step: 3, round: 2, phase: auction, turn: Ann, market: [20, 21, 24, 25, 26, 29], deck: []}
play:
- Ann: pass
- expect: {plants: {Trust: [29]}}
