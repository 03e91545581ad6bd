format: 1
name: In recharged Italy no uranium is refilled once a player has bought plant 39
ruleset: recharged/italy
when: {edition: recharged}
players: [Ann, Bob, Cy]
given: {round: 9, step: 3, phase: auction, turn: Cy, market: [39], deck: [], fuel_market: {uranium: 2}}
play:
  - Cy: offer 39 39
  - Cy: pass
  - Bob: pass
  - Ann: pass
  - Cy: pass
  - Bob: pass
  - Ann: pass
  - Ann: pass
  - Bob: pass
  - Cy: pass
  - expect: {round: 10, fuel_market: {uranium: 2}}
---
format: 1
name: In classic Italy plant 39 does not stop the uranium refill
ruleset: classic/italy
when: {edition: classic}
players: [Ann, Bob, Cy]
given: {round: 9, step: 3, phase: auction, turn: Cy, market: [39], deck: [], fuel_market: {uranium: 2}}
play:
  - Cy: offer 39 39
  - Cy: pass
  - Bob: pass
  - Ann: pass
  - Cy: pass
  - Bob: pass
  - Ann: pass
  - Ann: pass
  - Bob: pass
  - Cy: pass
  - expect: {round: 10, fuel_market: {uranium: 3}}
