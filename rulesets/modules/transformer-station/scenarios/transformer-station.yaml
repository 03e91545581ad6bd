format: 1
name: A card auction opens with the first in order, goes clockwise, and uses up nothing
ruleset: classic/germany
modules: [transformer-station]
players: [Ann, Bob, Cy]
given:
  {round: 2, phase: auction, turn: Cy, waiting: [Cy, Ann], order: [Bob, Cy, Ann], market: [3, 4, 5, 6, 7, 8, 9, 10],
   deck: [transformer_station, 20], plants: {Ann: [12, 13], Bob: [11]}}
play:
  - Cy: offer 3 3
  - Ann: pass
  - expect: {turn: Bob, legal: [bid 10..50, pass], market: [4, 5, 6, 7, 8, 9, 10, 20]}
  - Bob: bid 10
  - Cy: pass
  - Ann: bid 12
  - expect: {turn: Bob, legal: [bid 13..50, pass]}
  - Bob: pass
  - expect: {turn: Ann, legal: [choose 12, choose 13], money: {Ann: 38, Bob: 50}}
  - Ann: choose 13
  - expect: {attached: {transformer_station: 13}, plants: {Ann: [12, 13]}, phase: auction, turn: Ann}
  - Ann: offer 4 4
---
format: 1
name: A card that nobody bids for leaves the game
ruleset: classic/germany
modules: [transformer-station]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, waiting: [Cy], market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [transformer_station, 20], plants: {Ann: [12, 13], Bob: [11]}}
play:
  - Cy: offer 3 3
  - Ann: pass
  - Bob: pass
  - expect: {turn: Cy, legal: [bid 10..47, pass]}
  - Cy: pass
  - expect: {piles: {promos_drawn: []}, hands: {Ann: [], Bob: [], Cy: []}, phase: resources}
---
format: 1
name: A card auction is held in any phase, and is no plant sale
ruleset: classic/germany
modules: [transformer-station]
players: [Ann, Bob, Cy]
given: {round: 2, phase: bureaucracy, turn: Cy, waiting: [Cy], deck: [transformer_station, 20], plants: {Ann: [13]}}
play:
  - Cy: pass
  - expect: {phase: bureaucracy, round: 2}
  - Ann: bid 10
  - expect: {turn: Bob, legal: [pass]}
  - Bob: pass
  - Cy: pass
  - expect: {plant_sold: false}
  - Ann: choose 13
  - expect: {phase: auction, round: 3}
---
format: 1
name: The Trust never bids for a card
ruleset: recharged/germany
modules: [transformer-station]
when: {edition: recharged}
players: [Ann, Bob]
given: {round: 2, phase: bureaucracy, turn: Bob, waiting: [Bob], deck: [transformer_station, 20], plants: {Ann: [13], Bob: [14]}}
play:
  - Bob: pass
  - Ann: bid 10
  - Bob: pass
  - expect: {turn: Ann, legal: [choose 13]}
---
format: 1
name: The plant with the Transformer Station powers one more city, also in the final count
ruleset: classic/germany
modules: [transformer-station]
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Ann, plants: {Ann: [13, 18]}, cities: {Ann: 5}, attached: {transformer_station: 13}}
play:
  - expect: {powered: {Ann: 4}}
  - Ann: run 13
  - Ann: pass
  - expect: {money: {Ann: 83}}
---
format: 1
name: The Transformer Station takes no place, and is scrapped with its plant
ruleset: classic/germany
modules: [transformer-station]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, waiting: [Cy], market: [3, 4, 5, 6, 7, 8, 9, 10], deck: [20], plants: {Cy: [11, 12, 13]}, attached: {transformer_station: 13}}
play:
  - Cy: offer 3 3
  - expect: {legal: [scrap 11, scrap 12, scrap 13]}
  - Cy: scrap 13
  - expect: {plants: {Cy: [3, 11, 12]}, hands: {Cy: []}, attached: {transformer_station: null}, phase: resources}
---
format: 1
name: Another promotional card can be used beside the Transformer Station, and sets off nothing of it
ruleset: classic/germany
modules: [transformer-station, warehouse]
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, market: [3, 4, 5, 6, 7, 8, 9, 10], turn: Cy, waiting: [Cy], deck: [warehouse, 20, step3], plants: {Ann: [13]}}
play:
  - Cy: offer 3 3
  - Ann: bid 10
  - Bob: pass
  - Cy: pass
  - expect: {phase: resources, hands: {Ann: [warehouse]}, fuel_market: {coal: 24}}
