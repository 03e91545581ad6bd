format: 1
name: In China Step 2 replaces the lowest plant before the round's draws
ruleset: recharged/china
players: [Ann, Bob, Cy]
given: {round: 5, phase: build, turn: Ann, cities: {Ann: 7}, market: [12, 13], deck: [14, 15, 17]}
play:
  - Ann: pass
  - expect: {step: 2, phase: bureaucracy, market: [14, 15], deck: [17]}
---
format: 1
name: In China Step 2 can begin with an empty market
ruleset: recharged/china
players: [Ann, Bob, Cy]
given: {round: 5, phase: build, turn: Ann, cities: {Ann: 7}, market: [], deck: [14, 15, 17]}
play:
  - Ann: pass
  - expect: {step: 2, phase: bureaucracy, market: [14, 15], deck: [17]}
---
format: 1
name: In China the Step 3 card starts Step 3 at once, and the deck is not shuffled
ruleset: recharged/china
players: [Ann, Bob, Cy]
given:
  round: 9
  step: 2
  phase: bureaucracy
  market: [29, 31]
  deck: [step3, 40, 36, 50, 42, 38, 44, 37, 39]
  fuel_market: {coal: 0, oil: 0}
play:
  - expect: {step: 3, turn: Ann, market: [31, 36, 40, 50], deck: [42, 38, 44, 37, 39]}
  - Ann: pass
  - Bob: pass
  - Cy: pass
  - expect: {round: 10, fuel_market: {coal: 3, oil: 4}, market: [36, 40, 42, 50], deck: [38, 44, 37, 39]}
---
format: 1
name: In China the Step 3 card stops the draws, and the market shrinks to four
ruleset: recharged/china
players: [Ann, Bob, Cy, Di, Ed, Flo]
given: {round: 7, step: 2, phase: bureaucracy, market: [25, 26, 27, 28, 29], deck: [31, step3, 32, 34]}
play:
  - expect: {step: 3, market: [27, 28, 29, 31], deck: [32, 34]}
---
format: 1
name: In China Step 2 is skipped if the Step 3 card comes first
ruleset: recharged/china
players: [Ann, Bob, Cy]
given: {round: 9, phase: bureaucracy, market: [28, 29], deck: [step3, 31, 32, 34, 35, 36]}
play:
  - expect: {step: 3, market: [29, 31, 32, 34], deck: [35, 36]}
---
format: 1
name: In China Step 2's own draw can be the Step 3 card
ruleset: recharged/china
players: [Ann, Bob, Cy]
given: {round: 9, phase: build, turn: Ann, cities: {Ann: 7}, market: [28, 29], deck: [step3, 31, 32, 34, 35, 36]}
play:
  - Ann: pass
  - expect: {step: 3, phase: bureaucracy, market: [31, 32, 34, 35], deck: [36]}
---
format: 1
name: In China the market stays short of four if the deck ends soon after the Step 3 card
ruleset: recharged/china
players: [Ann, Bob, Cy]
given: {round: 9, step: 2, phase: bureaucracy, market: [], deck: [step3, 36]}
play:
  - expect: {step: 3, market: [36], deck: []}
---
format: 1
name: In China a round of Step 3 only replaces the lowest plant
ruleset: recharged/china
players: [Ann, Bob, Cy]
given: {round: 10, step: 3, phase: bureaucracy, market: [31, 35, 36, 40], deck: [50, 42]}
play:
  - expect: {market: [31, 35, 36, 40], fewest_draws: 0}
  - Ann: pass
  - Bob: pass
  - Cy: pass
  - expect: {market: [35, 36, 40, 50], deck: [42]}
