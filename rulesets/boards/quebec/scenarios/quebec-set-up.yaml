format: 1
name: The opening fuel market of Québec
ruleset: recharged/quebec
players: [Ann, Bob, Cy]
play:
  - expect:
      fuel_market: {coal: 21, oil: 21, garbage: 6, uranium: 2}
      cost: {buy coal: 2, buy oil: 2, buy garbage: 7, buy uranium: 14}
---
format: 1
name: In Québec no ecological plant can be among those removed at set-up
ruleset: recharged/quebec
players: [Ann, Bob, Cy]
play:
  - expect:
      removable:
        {13: false, 18: false, 22: false, 27: false, 33: false, 37: false, 44: false, 50: false, 14: true, 39: true}
---
format: 1
name: In classic Québec the deck starts with plants 13, 18 and 22
ruleset: classic/quebec
when: {edition: classic}
players: [Ann, Bob, Cy]
given: {phase: auction}
play:
  - expect: {top_plants: [13, 18, 22]}
  - Ann: offer 3 3
  - Bob: pass
  - Cy: pass
  - expect: {market: [4, 5, 6, 7, 8, 9, 10, 13]}
  - Bob: offer 4 4
  - Cy: pass
  - expect: {market: [5, 6, 7, 8, 9, 10, 13, 18]}
  - Cy: offer 5 5
  - expect: {market: [6, 7, 8, 9, 10, 13, 18, 22]}
---
format: 1
name: In recharged Québec the deck starts with a plug, then plants 18 and 22
ruleset: recharged/quebec
when: {edition: recharged}
players: [Ann, Bob, Cy]
play:
  - expect: {opening_plants: [], plug_on_top: true, top_plants: [18, 22]}
