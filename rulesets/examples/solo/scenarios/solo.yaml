format: 1
name: A thrifty Automaton drops out at 3 over the number
ruleset: examples/solo
players: [Ann]
given: {round: 2, phase: auction, turn: Ann, hands: {Automaton: [thrifty]}}
play:
  - Ann: offer 4 5
  - expect: {turn: Ann, legal: [bid 7..50, pass]}
  - Ann: bid 7
  - expect: {plants: {Ann: [4], Automaton: [7]}, money: {Ann: 43}}
---
format: 1
name: A bold Automaton outbids, and scraps its weakest plant
ruleset: examples/solo
players: [Ann]
given:
  {round: 5, phase: auction, turn: Ann, market: [20, 21, 22, 23, 24, 25, 26, 27], cities: {Automaton: 6},
   hands: {Automaton: [bold]}, plants: {Automaton: [7, 8, 10, 13]}}
play:
  - Ann: offer 20 34
  - Ann: pass
  - expect: {plants: {Automaton: [7, 8, 10, 20]}, money: {Automaton: 15}}
---
format: 1
name: An Automaton with plants to spare neither offers nor bids
ruleset: examples/solo
players: [Ann]
given: {round: 2, phase: auction, turn: Ann, hands: {Automaton: [bold]}, plants: {Automaton: [33]}}
play:
  - Ann: offer 4 4
  - expect: {plants: {Ann: [4], Automaton: [33]}, phase: resources}
---
format: 1
name: A lean Automaton buys 2 coal for plant 4
ruleset: examples/solo
players: [Ann]
given: {phase: resources, hands: {Automaton: [lean]}, plants: {Automaton: [4, 13]}}
play:
  - expect: {fuel: {Automaton: {coal: 2}}, money: {Automaton: 48}}
---
format: 1
name: A hoarder Automaton buys 4 coal for plant 4
ruleset: examples/solo
players: [Ann]
given: {phase: resources, hands: {Automaton: [hoarder]}, plants: {Automaton: [4, 13]}}
play:
  - expect: {fuel: {Automaton: {coal: 4}}, money: {Automaton: 45}}
---
format: 1
name: A careful Automaton with plants for 2 cities builds up to 2
ruleset: examples/solo
players: [Ann]
given: {phase: build, hands: {Automaton: [careful]}, plants: {Automaton: [18]}, cities: {Automaton: [Essen]}}
play:
  - expect: {cities: {Automaton: [Essen, Duisburg]}, money: {Automaton: 40}}
---
format: 1
name: An eager Automaton with plants for 2 cities builds up to 4
ruleset: examples/solo
players: [Ann]
given: {phase: build, hands: {Automaton: [eager]}, plants: {Automaton: [18]}, cities: {Automaton: [Essen]}}
play:
  - expect: {cities: {Automaton: [Essen, Duisburg, Düsseldorf, Köln]}, money: {Automaton: 14}}
---
format: 1
name: The Automaton burns no more than it needs, and is paid
ruleset: examples/solo
players: [Ann]
given: {phase: bureaucracy, plants: {Automaton: [4, 10]}, fuel: {Automaton: {coal: 4}}, cities: {Automaton: 2}, order: [Automaton, Ann]}
play:
  - expect: {money: {Automaton: 83}, fuel: {Automaton: {coal: 2}}, turn: Ann}
---
format: 1
name: The Automaton is ranked, and can win
ruleset: examples/solo
players: [Ann]
given: {step: 3, phase: build, turn: Ann, plants: {Automaton: [50], Ann: [13]}, cities: {Automaton: 17, Ann: 3}}
play:
  - Ann: pass
  - expect: {winners: [Automaton]}
