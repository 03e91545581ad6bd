# What happens to the plant market at the end of a round.
format: 1
name: A round of Step 1 ends with the highest plant going under the deck, and a draw
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Cy, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Cy: pass
- expect: {market: [20, 21, 24, 25, 26, 29, 30, 32], deck: [35, 36, 31]}
---
format: 1
name: A round of Step 2 ends with the highest plant going under the deck, and a draw
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {step: 2, phase: bureaucracy, turn: Cy, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Cy: pass
- expect: {market: [20, 21, 24, 25, 26, 29, 30, 32], deck: [35, 36, 31]}
---
format: 1
name: With no plant in the market to go under the deck, none is drawn
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Cy, market: [], deck: [32, 35, 36]}
play:
- Cy: pass
- expect: {market: [], deck: [32, 35, 36]}
---
format: 1
name: The Step 3 card drawn in phase 5 leaves with the lowest plant, unreplaced (ruling 10)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
deal: {shuffles: [[42, 31, 40]]}
given: {step: 2, round: 5, phase: bureaucracy, turn: Cy, market: [20, 21, 24, 25, 26, 29, 30, 31],
  deck: [step3, 40, 42]}
play:
- Cy: pass
- expect: {round: 6, step: 3, market: [21, 24, 25, 26, 29, 30], deck: [42, 31, 40]}
---
format: 1
name: If phase 5 of Step 1 draws the Step 3 card, Step 2's replacement follows the two removals (ruling 11)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
deal: {shuffles: [[18, 22, 27, 31]]}
given: {phase: bureaucracy, turn: Cy, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [step3, 27, 22, 18]}
play:
- Cy: pass
- expect: {step: 3, market: [18, 24, 25, 26, 29, 30], deck: [22, 27, 31]}
