format: 1
name: The classic deck of France for 2 players
ruleset: classic/france
when: {edition: classic}
players: [Ann, Bob]
play:
  - expect: {deck_size: 26}
---
format: 1
name: The recharged deck of France for 2 players
ruleset: recharged/france
when: {edition: recharged}
players: [Ann, Bob]
play:
  - expect: {deck_size: 29, plugs_removed: 0}
---
format: 1
name: The classic deck of France for 3 players
ruleset: classic/france
when: {edition: classic}
players: [Ann, Bob, Cy]
play:
  - expect: {deck_size: 26}
---
format: 1
name: The recharged deck of France for 3 players
ruleset: recharged/france
when: {edition: recharged}
players: [Ann, Bob, Cy]
play:
  - expect: {deck_size: 27}
---
format: 1
name: The classic deck of France for 4 players
ruleset: classic/france
when: {edition: classic}
players: [Ann, Bob, Cy, Di]
play:
  - expect: {deck_size: 30}
---
format: 1
name: The recharged deck of France for 4 players
ruleset: recharged/france
when: {edition: recharged}
players: [Ann, Bob, Cy, Di]
play:
  - expect: {deck_size: 31, plugs_removed: 0}
---
format: 1
name: The deck of France for 5 players
ruleset: recharged/france
players: [Ann, Bob, Cy, Di, Ed]
play:
  - expect: {deck_size: 34}
---
format: 1
name: The deck of France for 6 players
ruleset: recharged/france
players: [Ann, Bob, Cy, Di, Ed, Flo]
play:
  - expect: {deck_size: 34}
