format: 1
name: The opening fuel market of France
ruleset: recharged/france
players: [Ann, Bob, Cy]
play:
  - expect:
      fuel_market: {coal: 24, oil: 18, garbage: 6, uranium: 8}
      cost: {buy coal: 1, buy oil: 3, buy garbage: 7, buy uranium: 5}
---
format: 1
name: In France plant 13 is out of the game
ruleset: recharged/france
players: [Ann, Bob, Cy, Di, Ed]
deal: {order: [Ann, Bob, Cy, Di, Ed]}
play:
  - expect: {piles: {box: [13]}}
---
format: 1
name: In classic France plant 11 tops the deck
ruleset: classic/france
when: {edition: classic}
players: [Ann, Bob, Cy]
given: {phase: auction}
play:
  - expect: {top_plants: [11]}
  - Ann: offer 3 3
  - Bob: pass
  - Cy: pass
  - expect: {market: [4, 5, 6, 7, 8, 9, 10, 11]}
---
format: 1
name: In recharged France plant 11 is in the opening market, and a plug tops the deck
ruleset: recharged/france
when: {edition: recharged}
players: [Ann, Bob, Cy]
play:
  - expect: {opening_plants: [11], plug_on_top: true, plugs_removed: 1, sockets_removed: 6}
