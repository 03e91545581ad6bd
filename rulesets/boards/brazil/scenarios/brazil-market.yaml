format: 1
name: In Brazil a garbage plant leaves the market, or goes under the deck, like any other
ruleset: recharged/brazil
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, market: [6, 7, 8, 9, 10, 11, 12, 38], deck: [13, 15, step3]}
play:
  - Ann: pass
  - Bob: pass
  - Cy: pass
  - expect: {market: [7, 8, 9, 10, 11, 12, 13, 38]}
  - Cy: pass
  - Bob: pass
  - Ann: pass
  - Cy: pass
  - Bob: pass
  - Ann: pass
  - Ann: pass
  - Bob: pass
  - Cy: pass
  - expect: {market: [7, 8, 9, 10, 11, 12, 13, 15], deck: [step3, 38]}
