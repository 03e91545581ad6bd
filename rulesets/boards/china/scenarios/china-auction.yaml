format: 1
name: In China every plant in the market can be offered, and none at a discount
ruleset: recharged/china
players: [Ann, Bob, Cy, Di, Ed, Flo]
given: {phase: auction}
play:
  - expect:
      discount: null
      legal: [offer 5 5..50, offer 6 6..50, offer 7 7..50, offer 8 8..50, offer 9 9..50, offer 10 10..50]
---
format: 1
name: In China a discount token, even if one lies on a plant, makes no plant leave
ruleset: recharged/china
when: {edition: recharged}
players: [Ann, Bob, Cy]
given: {round: 9, step: 3, phase: auction, turn: Bob, market: [31, 35, 36, 40], deck: [29, 42], discount: 31}
play:
  - Bob: offer 40 40
  - Cy: pass
  - Cy: pass
  - expect: {phase: resources, market: [29, 31, 35, 36]}
---
format: 1
name: In China a plant sold in Step 1 is not replaced, even if that empties the market
ruleset: recharged/china
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, market: [8, 10], deck: [12, 13]}
play:
  - Ann: offer 8 8
  - Bob: pass
  - Cy: pass
  - expect: {market: [10]}
  - Bob: offer 10 10
  - Cy: pass
  - expect: {market: [], deck: [12, 13], turn: Cy, legal: [pass]}
---
format: 1
name: In China a plant sold in Step 2 is not replaced
ruleset: recharged/china
players: [Ann, Bob, Cy]
given: {round: 6, step: 2, phase: auction, turn: Cy, market: [21, 22], deck: [23, 25]}
play:
  - Cy: offer 22 22
  - expect: {market: [21], deck: [23, 25]}
---
format: 1
name: In China a plant sold in Step 3 is replaced at once
ruleset: recharged/china
players: [Ann, Bob, Cy]
given: {round: 9, step: 3, phase: auction, turn: Cy, market: [31, 35, 36, 40], deck: [50, 42]}
play:
  - Cy: offer 36 36
  - expect: {market: [31, 35, 40, 50], deck: [42]}
---
format: 1
name: In China no plant leaves when none is sold
ruleset: recharged/china
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, market: [8, 10], deck: [12, 13]}
play:
  - Ann: pass
  - Bob: pass
  - Cy: pass
  - expect: {phase: resources, market: [8, 10], deck: [12, 13]}
