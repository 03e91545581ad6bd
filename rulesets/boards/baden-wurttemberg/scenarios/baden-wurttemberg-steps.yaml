format: 1
name: In Baden-Württemberg 9 cities start Step 2 for 2 players
ruleset: classic/baden-wurttemberg
when: {edition: classic}
players: [Ann, Bob]
given: {round: 4, phase: build, turn: Ann, cities: {Ann: 9}}
play:
  - Ann: pass
  - expect: {step: 2, step_2_cities: 9}
---
format: 1
name: In Baden-Württemberg 6 cities start Step 2 against the Trust
ruleset: recharged/baden-wurttemberg
when: {edition: recharged}
players: [Ann, Bob]
given: {round: 4, phase: build, turn: Ann, cities: {Ann: 6}}
play:
  - Ann: pass
  - expect: {step: 2, step_2_cities: 6}
---
format: 1
name: In Baden-Württemberg 6 cities start Step 2 for 3 players
ruleset: recharged/baden-wurttemberg
players: [Ann, Bob, Cy]
given: {round: 4, phase: build, turn: Ann, cities: {Ann: 6}}
play:
  - Ann: pass
  - expect: {step: 2, step_2_cities: 6}
---
format: 1
name: In Baden-Württemberg 6 cities start Step 2 for 4 players
ruleset: recharged/baden-wurttemberg
players: [Ann, Bob, Cy, Di]
given: {round: 4, phase: build, turn: Ann, cities: {Ann: 6}}
play:
  - Ann: pass
  - expect: {step: 2, step_2_cities: 6}
---
format: 1
name: In Baden-Württemberg 6 cities start Step 2 for 5 players
ruleset: recharged/baden-wurttemberg
players: [Ann, Bob, Cy, Di, Ed]
given: {round: 4, phase: build, turn: Ann, cities: {Ann: 6}}
play:
  - Ann: pass
  - expect: {step: 2, step_2_cities: 6}
---
format: 1
name: In Baden-Württemberg 5 cities start Step 2 for 6 players
ruleset: recharged/baden-wurttemberg
players: [Ann, Bob, Cy, Di, Ed, Flo]
given: {round: 4, phase: build, turn: Ann, cities: {Ann: 5}}
play:
  - Ann: pass
  - expect: {step: 2, step_2_cities: 5}
---
format: 1
name: In Baden-Württemberg 5 cities do not start Step 2 for 3 players
ruleset: recharged/baden-wurttemberg
players: [Ann, Bob, Cy]
given: {round: 4, phase: build, turn: Ann, cities: {Ann: 5}}
play:
  - Ann: pass
  - expect: {phase: bureaucracy, step: 1}
