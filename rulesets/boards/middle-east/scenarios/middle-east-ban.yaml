format: 1
name: The ban acts at set-up, and plant 6 leaves the game
ruleset: classic/middle-east
when: {edition: classic}
players: [Ann, Bob, Cy]
play:
  - expect: {market: [3, 4, 5, 7, 8, 9, 10, 13]}
---
format: 1
name: Plants 11 and 14 leave the game from the current market, and may wait in the future one
ruleset: recharged/middle-east
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, market: [4, 5, 7, 8, 11, 14, 15, 16], deck: [20, 21, 22, 25, step3]}
play:
  - Cy: offer 8 8
  - expect: {market: [4, 5, 7, 15, 16, 20, 21, 22], deck: [25, step3]}
---
format: 1
name: Any other banned plant goes under the deck, beneath the Step 3 card
ruleset: recharged/middle-east
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, market: [4, 5, 7, 8, 17, 20, 21, 23], deck: [19, 25, 26, 27, step3]}
play:
  - Cy: offer 8 8
  - expect: {market: [4, 5, 7, 20, 21, 23, 25, 26], deck: [27, step3, 17, 19]}
---
format: 1
name: The market stays short if no card in the deck could end the ban
ruleset: recharged/middle-east
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, market: [4, 5, 7, 8, 20, 21, 22, 25], deck: [17, 19]}
play:
  - Ann: offer 8 8
  - Bob: pass
  - Cy: pass
  - expect: {market: [4, 5, 7, 20, 21, 22, 25], deck: [19, 17]}
---
format: 1
name: In Step 2 garbage and uranium plants can be offered
ruleset: recharged/middle-east
players: [Ann, Bob, Cy]
given: {round: 6, step: 2, phase: auction, market: [4, 5, 7, 8, 11, 14, 15, 16], deck: [20, 21, step3]}
play:
  - Ann: offer 8 8
  - Bob: pass
  - Cy: pass
  - expect: {available: [4, 5, 7, 11]}
