# All that depends on the limit of three plants.
format: 1
name: A third plant needs no scrap
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, waiting: [Ann], money: {Ann: 60}, plants: {Ann: [3, 4]},
  market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Ann: offer 20 20
- refuse: {Ann: scrap 3}
  because: turn
- expect: {plants: {Ann: [3, 4, 20]}}
---
format: 1
name: A fourth plant means scrapping one of the other three (ruling 4)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, waiting: [Ann], money: {Ann: 60}, plants: {Ann: [3, 4, 13]},
  market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Ann: offer 20 20
- expect: {legal: [scrap 3, scrap 4, scrap 13]}
- refuse: {Ann: scrap 20}
- Ann: scrap 4
- expect: {plants: {Ann: [3, 13, 20]}}
---
format: 1
name: Fuel from a scrapped plant moves to the others, the new one included (ruling 5)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, waiting: [Ann], money: {Ann: 60}, plants: {Ann: [3, 4, 13]},
  fuel: {Ann: {coal: 4, oil: 4}}, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Ann: offer 20 20
- Ann: scrap 4
- expect: {fuel: {Ann: {coal: 4, oil: 4}}}
---
format: 1
name: Fuel that no remaining plant can store goes by itself (ruling 5)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, waiting: [Ann], money: {Ann: 60}, plants: {Ann: [3, 5, 13]},
  fuel: {Ann: {coal: 2, oil: 4}}, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Ann: offer 24 24
- Ann: scrap 5
- expect: {fuel: {Ann: {oil: 4}}}
---
format: 1
name: If either fuel would shrink the overflow, the player dumps a token at a time (ruling 5)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, waiting: [Ann], money: {Ann: 60}, plants: {Ann: [5, 12, 13]},
  fuel: {Ann: {coal: 3, oil: 3}}, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Ann: offer 24 24
- Ann: scrap 12
- expect: {legal: [dump coal, dump oil]}
- Ann: dump oil
- Ann: dump oil
- expect: {fuel: {Ann: {coal: 3, oil: 1}}}
---
format: 1
name: If only one fuel would shrink the overflow, it goes by itself (ruling 5)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, waiting: [Ann], money: {Ann: 60}, plants: {Ann: [3, 4, 5]},
  fuel: {Ann: {coal: 6, oil: 4}}, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Ann: offer 24 24
- Ann: scrap 4
- expect: {fuel: {Ann: {coal: 4, oil: 4}}}
---
format: 1
name: Scrapping a hybrid with no storage left loses both fuels
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, waiting: [Ann], money: {Ann: 60}, plants: {Ann: [5, 6, 13]},
  fuel: {Ann: {coal: 2, oil: 2}}, market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Ann: offer 24 24
- Ann: scrap 5
- expect: {fuel: {Ann: {}}}
