format: 1
name: The opening fuel market of Brazil
ruleset: recharged/brazil
players: [Ann, Bob, Cy]
play:
  - expect:
      fuel_market: {coal: 24, oil: 18, garbage: 6, uranium: 2}
      cost: {buy coal: 1, buy oil: 3, buy garbage: 7, buy uranium: 14}
---
format: 1
name: In Brazil no garbage plant can be among those removed at set-up
ruleset: recharged/brazil
players: [Ann, Bob, Cy]
play:
  - expect:
      removable: {6: false, 14: false, 19: false, 24: false, 30: false, 38: false, 15: true, 18: true, 21: true}
---
format: 1
name: In classic Brazil the deck starts with plants 13 and 14
ruleset: classic/brazil
when: {edition: classic}
players: [Ann, Bob, Cy]
given: {phase: auction}
play:
  - expect: {top_plants: [13, 14]}
  - Ann: offer 3 3
  - Bob: pass
  - Cy: pass
  - expect: {market: [4, 5, 6, 7, 8, 9, 10, 13]}
  - Bob: offer 4 4
  - Cy: pass
  - expect: {market: [5, 6, 7, 8, 9, 10, 13, 14]}
---
format: 1
name: In recharged Brazil plants 6 and 14 are in the opening market, and a plug tops the deck
ruleset: recharged/brazil
when: {edition: recharged}
players: [Ann, Bob, Cy]
play:
  - expect: {opening_plants: [6, 14], plug_on_top: true}
