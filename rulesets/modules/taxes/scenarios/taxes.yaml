format: 1
name: Drawn in Step 1, the Taxes go beneath the Step 3 card
ruleset: classic/germany
modules: [taxes]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, waiting: [Cy], market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [taxes, 20, step3], plants: {Ann: [12, 13], Bob: [11]}}
play:
  - Cy: offer 3 3
  - expect: {deck: [step3, taxes], market: [4, 5, 6, 7, 8, 9, 10, 20]}
---
format: 1
name: Once the Step 3 card has been drawn, the Taxes do not go under
ruleset: classic/germany
modules: [taxes]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, waiting: [Cy], market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [taxes, 20, 21], plants: {Ann: [12, 13], Bob: [11]}}
play:
  - Cy: offer 3 3
  - expect: {deck: [21], piles: {promos_drawn: [taxes]}}
---
format: 1
name: Drawn in Step 2, the Taxes wait for the bureaucracy phase
ruleset: classic/germany
modules: [taxes]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, waiting: [Cy], market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [taxes, 20, step3], step: 2}
play:
  - Cy: offer 3 3
  - expect: {piles: {promos_drawn: [taxes]}, money: {Ann: 50}}
---
format: 1
name: The Taxes take a fifth, rounded down, before income, and leave the game
ruleset: classic/germany
modules: [taxes]
players: [Ann, Bob, Cy]
given: {round: 3, step: 2, phase: bureaucracy, piles: {promos_drawn: [taxes]}, money: {Ann: 54, Bob: 4, Cy: 100}}
play:
  - expect: {money: {Ann: 44, Bob: 4, Cy: 80}, piles: {promos_drawn: []}}
---
format: 1
name: Step 2's own draw brings the Taxes in time for that round, in classic
ruleset: classic/germany
modules: [taxes]
when: {edition: classic}
players: [Ann, Bob, Cy]
given: {round: 4, phase: build, turn: Ann, waiting: [Ann], cities: {Ann: 7}, market: [20, 21, 22, 23, 24, 25, 26, 27], deck: [taxes, 30, step3]}
play:
  - Ann: pass
  - expect: {step: 2, phase: bureaucracy, money: {Ann: 40}}
---
format: 1
name: Step 2's own draw brings the Taxes in time for that round, in recharged
ruleset: recharged/germany
modules: [taxes]
when: {edition: recharged}
players: [Ann, Bob, Cy]
given: {round: 4, phase: build, turn: Ann, waiting: [Ann], cities: {Ann: 7}, market: [20, 21, 22, 23, 24, 25, 26, 27], deck: [taxes, 30, step3]}
play:
  - Ann: pass
  - expect: {step: 2, phase: bureaucracy, money: {Ann: 40}}
---
format: 1
name: Drawn after income, the Taxes wait for the next round
ruleset: classic/germany
modules: [taxes]
players: [Ann, Bob, Cy]
given: {round: 4, step: 2, phase: bureaucracy, turn: Cy, waiting: [Cy], deck: [taxes, 30, step3]}
play:
  - Cy: pass
  - expect: {round: 5, money: {Ann: 50}, piles: {promos_drawn: [taxes]}}
---
format: 1
name: No Taxes are paid if the game ends first
ruleset: classic/germany
modules: [taxes]
players: [Ann, Bob, Cy]
given: {round: 9, step: 3, phase: build, turn: Ann, waiting: [Ann], cities: {Ann: 17}, piles: {promos_drawn: [taxes]}}
play:
  - Ann: pass
  - expect: {phase: over, money: {Ann: 50}}
---
format: 1
name: Another promotional card can be used beside the Taxes, and sets off nothing of it
ruleset: classic/germany
modules: [taxes, warehouse]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, market: [3, 4, 5, 6, 7, 8, 9, 10], turn: Cy, waiting: [Cy], deck: [warehouse, 20, step3], plants: {Ann: [13]}}
play:
  - Cy: offer 3 3
  - Ann: bid 10
  - Bob: pass
  - Cy: pass
  - expect: {phase: resources, hands: {Ann: [warehouse]}, fuel_market: {coal: 24}}
---
format: 1
name: Nobody pays Taxes that have not been drawn
ruleset: classic/germany
modules: [taxes]
players: [Ann, Bob, Cy]
given: {round: 3, step: 2, phase: bureaucracy, deck: [20, taxes]}
play:
  - expect: {money: {Ann: 50}, deck: [20, taxes]}
