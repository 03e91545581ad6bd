format: 1
name: In Russia the first opting out of a round replaces the lowest plant, and no more leave for want of a sale
ruleset: recharged/russia
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, market: [3, 4, 5, 7, 8, 9], deck: [13, 20, 21, step3]}
play:
  - Ann: pass
  - expect: {market: [4, 5, 7, 8, 9, 13]}
  - Bob: pass
  - Cy: pass
  - expect: {phase: resources, market: [4, 5, 7, 8, 9, 13]}
---
format: 1
name: In Russia leaving a bidding removes no plant, and there is no discount
ruleset: recharged/russia
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, market: [3, 4, 5, 7, 8, 9], deck: [13, 20, 21, step3]}
play:
  - refuse: {Ann: offer 3 1}
    because: least bid
  - Ann: offer 5 5
  - Bob: pass
  - Cy: pass
  - expect: {market: [3, 4, 7, 8, 9, 13], discount: null}
---
format: 1
name: In Russia the next round has a removal of its own
ruleset: recharged/russia
players: [Ann, Bob, Cy]
given: {round: 2, somebody_opted_out: true, market: [3, 4, 5, 7, 8, 9], deck: [13, 20, step3]}
play:
  - Ann: pass
  - expect: {market: [4, 5, 7, 8, 9, 13]}
---
format: 1
name: In Russia a plant stays in the market however large the networks are
ruleset: recharged/russia
players: [Ann, Bob, Cy]
given: {round: 2, phase: build, turn: Cy, market: [3, 4, 5, 7, 8, 9], cities: {Cy: [Bratsk, Chita]}, money: {Cy: 200}}
play:
  - Cy: build Murmansk
  - expect: {market: [3, 4, 5, 7, 8, 9]}
---
format: 1
name: In Russia the market of Step 3 holds four plants, all on offer
ruleset: recharged/russia
players: [Ann, Bob, Cy]
given: {round: 8, step: 2, phase: auction, market: [20, 21, 22, 23, 24, 25], deck: [step3, 30]}
play:
  - Ann: pass
  - Bob: pass
  - Cy: pass
  - expect: {step: 3, market: [22, 23, 24, 25], available: [22, 23, 24, 25]}
---
format: 1
name: In Russia the lowest plant is replaced before the Trust takes its plant
ruleset: recharged/russia
when: {edition: recharged}
players: [Ann, Bob]
given: {round: 2, phase: auction, market: [3, 4, 5, 7, 8, 9], deck: [13, 20, 21, step3]}
play:
  - Ann: pass
  - expect: {plants: {Trust: [7]}, market: [4, 5, 8, 9, 13, 20]}
