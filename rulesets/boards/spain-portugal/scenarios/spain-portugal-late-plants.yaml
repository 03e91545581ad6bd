format: 1
name: In Spain and Portugal plants 18, 22 and 27 are set aside
ruleset: recharged/spain-portugal
players: [Ann, Bob, Cy]
play:
  - expect: {piles: {set_aside: [18, 22, 27]}}
---
format: 1
name: In Spain and Portugal the three plants top the deck in Step 2, whose draw is plant 18
ruleset: recharged/spain-portugal
players: [Ann, Bob, Cy]
given:
  round: 5
  phase: build
  turn: Ann
  cities: {Ann: 7}
  market: [15, 16, 17, 19, 20, 21, 23, 24]
  deck: [40, step3]
play:
  - Ann: pass
  - expect: {step: 2, market: [16, 17, 18, 19, 20, 21, 23, 24], deck: [22, 27, 40, step3]}
---
format: 1
name: In Spain and Portugal the three plants still join the deck if Step 3 comes first
ruleset: recharged/spain-portugal
players: [Ann, Bob, Cy]
given: {round: 9, phase: auction, turn: Cy, market: [20, 21, 23, 24, 25, 26, 28, 29], deck: [step3, 40]}
play:
  - Cy: offer 20 20
  - expect: {step: 3, market: [23, 24, 25, 26, 28, 29], deck: [22, 27, 40]}
