format: 1
name: In Step 1 the lowest plant is replaced, and then the highest goes under the deck (ruling 18)
ruleset: recharged/benelux
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Cy, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, step3]}
play:
- Cy: pass
- expect: {market: [21, 24, 25, 26, 29, 30, 31, 35], deck: [step3, 32]}
---
format: 1
name: In Step 2 the lowest plant is replaced, and then the highest goes under the deck (ruling 18)
ruleset: recharged/benelux
players: [Ann, Bob, Cy]
given: {step: 2, phase: bureaucracy, turn: Cy, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [16, 35, step3]}
play:
- Cy: pass
- expect: {market: [16, 21, 24, 25, 26, 29, 30, 35], deck: [step3, 31]}
---
format: 1
name: In Step 3 Benelux replaces the lowest plant only once a round (ruling 18)
ruleset: recharged/benelux
players: [Ann, Bob, Cy]
given: {step: 3, phase: bureaucracy, turn: Cy, market: [20, 21, 24, 25, 26, 29], deck: [32, 35, 36]}
play:
- Cy: pass
- expect: {market: [21, 24, 25, 26, 29, 32], deck: [35, 36]}
---
format: 1
name: If the first draw is the Step 3 card, no plant goes under the deck (ruling 18)
ruleset: recharged/benelux
players: [Ann, Bob, Cy]
given: {step: 2, phase: bureaucracy, turn: Cy, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [step3, 40]}
play:
- Cy: pass
- expect: {step: 3, market: [24, 25, 26, 29, 30, 31], deck: [40]}
---
format: 1
name: If a minimum-rule draw after the first is the Step 3 card, no plant goes under the deck (ruling 18)
ruleset: classic/benelux
when: {edition: classic}
players: [Ann, Bob, Cy]
given: {step: 2, phase: bureaucracy, turn: Cy, cities: {Ann: 6}, market: [20, 21, 24, 25, 26, 29, 30, 31],
  deck: [5, step3, 40]}
play:
- Cy: pass
- expect: {step: 3, market: [24, 25, 26, 29, 30, 31], deck: [40]}
---
format: 1
name: If the second draw is the Step 3 card, it leaves with the next lowest plant (ruling 18)
ruleset: recharged/benelux
players: [Ann, Bob, Cy]
given: {step: 2, phase: bureaucracy, turn: Cy, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, step3]}
play:
- Cy: pass
- expect: {step: 3, market: [24, 25, 26, 29, 30, 31], deck: [32]}
---
format: 1
name: If Step 2's draw was the Step 3 card, both changes to the market still follow (ruling 18)
ruleset: recharged/benelux
when: {edition: recharged}
players: [Ann, Bob, Cy]
deal: {shuffles: [[32, 35]]}
given: {phase: bureaucracy, cities: {Ann: 10}, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [step3, 35, 32]}
play:
- Ann: pass
- Bob: pass
- Cy: pass
- expect: {step: 3, market: [25, 26, 29, 30, 31, 35], deck: [32]}
