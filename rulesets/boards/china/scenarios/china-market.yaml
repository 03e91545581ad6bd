format: 1
name: With 2 players China draws at least one plant a round, and keeps two
ruleset: recharged/china
players: [Ann, Bob]
given: {phase: bureaucracy, market: [12, 13], deck: [14, 15, 17]}
play:
  - expect: {turn: Ann, market: [13, 14], deck: [15, 17]}
---
format: 1
name: With 3 players China draws at least one plant a round, and keeps two
ruleset: recharged/china
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, market: [12, 13], deck: [14, 15, 17]}
play:
  - expect: {turn: Ann, market: [13, 14], deck: [15, 17]}
---
format: 1
name: With 4 players China draws at least two plants a round, and keeps three
ruleset: recharged/china
players: [Ann, Bob, Cy, Di]
given: {phase: bureaucracy, market: [12, 13, 14], deck: [15, 16, 17, 19]}
play:
  - expect: {turn: Ann, market: [14, 15, 16], deck: [17, 19]}
---
format: 1
name: With 5 players China draws at least two plants a round, and keeps four
ruleset: recharged/china
players: [Ann, Bob, Cy, Di, Ed]
given: {phase: bureaucracy, market: [12, 13, 14, 15], deck: [16, 17, 18, 19]}
play:
  - expect: {turn: Ann, market: [14, 15, 16, 17], deck: [18, 19]}
---
format: 1
name: With 6 players China draws at least three plants a round, and keeps five
ruleset: recharged/china
players: [Ann, Bob, Cy, Di, Ed, Flo]
given: {phase: bureaucracy, market: [12, 13, 14, 15, 16], deck: [17, 18, 19, 20, 21]}
play:
  - expect: {turn: Ann, market: [15, 16, 17, 18, 19], deck: [20, 21]}
---
format: 1
name: China draws more plants if the market needs them to reach its size
ruleset: recharged/china
players: [Ann, Bob, Cy, Di]
given: {step: 2, phase: bureaucracy, market: [], deck: [15, 16, 17, 19]}
play:
  - expect: {market: [15, 16, 17], deck: [19]}
---
format: 1
name: China's draws stop when the deck is empty
ruleset: recharged/china
players: [Ann, Bob, Cy, Di]
given: {step: 2, phase: bureaucracy, market: [], deck: [29]}
play:
  - expect: {turn: Ann, market: [29], deck: []}
---
format: 1
name: In China no plant goes under the deck at the end of a round
ruleset: recharged/china
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Cy, market: [12, 13], deck: [14, 15]}
play:
  - Cy: pass
  - expect: {round: 2, market: [12, 13], deck: [14, 15]}
---
format: 1
name: In China a plant stays even if its number is no higher than the largest network
ruleset: classic/china
when: {edition: classic}
players: [Ann, Bob, Cy, Di]
given: {round: 4, phase: bureaucracy, cities: {Ann: 6}, market: [5, 6], deck: [7, 8, 9, 10, 12]}
play:
  - expect: {market: [6, 7, 8], deck: [9, 10, 12]}
