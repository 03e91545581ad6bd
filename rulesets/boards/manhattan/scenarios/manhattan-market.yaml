format: 1
name: In stage 1 the two highest plants go to the side pile
ruleset: recharged/manhattan
players: [Ann, Bob, Cy]
given: {round: 5, phase: bureaucracy, turn: Cy, market: [20, 21, 22, 23, 24, 25, 26, 27], deck: [16, 30, 31]}
play:
  - Cy: pass
  - expect:
      market: [16, 20, 21, 22, 23, 24, 25, 30]
      piles: {side_pile: [27, 26]}
      market_stage: 1
      available: [16, 20, 21, 22]
---
format: 1
name: A draw that finds the deck empty makes the shuffled side pile the deck, and goes on
ruleset: recharged/manhattan
players: [Ann, Bob, Cy]
deal: {shuffles: [[44, 40, 50]]}
given:
  round: 5
  phase: auction
  turn: Cy
  market: [20, 21, 22, 23, 24, 25, 26, 27]
  deck: []
  piles: {side_pile: [40, 44, 50]}
play:
  - Cy: offer 20 20
  - expect: {market_stage: 2, market: [21, 22, 23, 24, 25, 26, 27, 44], deck: [40, 50]}
---
format: 1
name: A deck that is empty after the draws of phase 5 ends stage 1
ruleset: recharged/manhattan
players: [Ann, Bob, Cy]
given: {round: 5, phase: bureaucracy, turn: Cy, market: [20, 21, 22, 23, 24, 25, 26, 27], deck: [30, 31]}
play:
  - Cy: pass
  - expect: {market_stage: 2, deck_size: 2, piles: {side_pile: []}}
---
format: 1
name: In stage 2 the highest plant goes under the deck
ruleset: recharged/manhattan
players: [Ann, Bob, Cy]
given:
  round: 5
  phase: bureaucracy
  turn: Cy
  market_stage: 2
  market: [20, 21, 22, 23, 24, 25, 26, 27]
  deck: [30, 31]
play:
  - Cy: pass
  - expect: {market: [20, 21, 22, 23, 24, 25, 26, 30], deck: [31, 27], available: [20, 21, 22, 23]}
---
format: 1
name: When the deck runs out in stage 2, every plant can be offered
ruleset: recharged/manhattan
players: [Ann, Bob, Cy]
given: {round: 9, phase: auction, turn: Cy, market_stage: 2, market: [20, 21, 22, 23, 24, 25, 26, 27], deck: []}
play:
  - Cy: offer 20 20
  - expect: {market_stage: 3, available: [21, 22, 23, 24, 25, 26, 27]}
---
format: 1
name: In stage 3 the lowest plant leaves, and nothing is drawn
ruleset: recharged/manhattan
players: [Ann, Bob, Cy]
given: {round: 5, phase: bureaucracy, turn: Cy, market_stage: 3, market: [20, 21, 22], deck: []}
play:
  - Cy: pass
  - expect: {market: [21, 22]}
---
format: 1
name: Whoever buys the discounted plant may buy one more, but no third
ruleset: recharged/manhattan
when: {edition: recharged}
players: [Ann, Bob, Cy]
given: {phase: auction, market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [20, 21, 22]}
play:
  - Ann: offer 3 1
  - Bob: pass
  - Cy: pass
  - Ann: offer 4 4
  - Bob: pass
  - Cy: pass
  - expect: {plants: {Ann: [3, 4]}, waiting: [Bob, Cy]}
---
format: 1
name: The second purchase may be declined, even in round 1
ruleset: recharged/manhattan
when: {edition: recharged}
players: [Ann, Bob, Cy]
given: {phase: auction, market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [20, 21, 22]}
play:
  - refuse: {Ann: pass}
    because: round 1
  - Ann: offer 3 1
  - Bob: pass
  - Cy: pass
  - Ann: pass
  - expect: {waiting: [Bob, Cy]}
