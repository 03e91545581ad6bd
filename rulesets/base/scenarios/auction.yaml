format: 1
name: Offers go in player order, but bids go clockwise by seat (ruling 1)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Bob, order: [Bob, Ann, Cy], money: {Ann: 60, Bob: 60, Cy: 60},
  market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Bob: offer 20 20
- Cy: pass
- Ann: pass
- expect: {plants: {Bob: [20]}, turn: Ann}
---
format: 1
name: An offer starts at the plant's number or higher
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, money: {Ann: 60, Bob: 60, Cy: 60},
  market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- refuse: {Ann: offer 21 20}
  because: 21
- Ann: offer 21 30
- expect: {turn: Bob}
---
format: 1
name: A bid must beat the last one, and the highest bidder pays their bid
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, money: {Ann: 60, Bob: 60, Cy: 60},
  market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Ann: offer 20 20
- refuse: {Bob: bid 20}
- Bob: bid 21
- Cy: bid 25
- Ann: pass
- Bob: pass
- expect: {money: {Ann: 60, Bob: 60, Cy: 35}, plants: {Ann: [], Bob: [], Cy: [20]}}
---
format: 1
name: Nobody offers or bids more than they hold (ruling 2)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, money: {Ann: 22, Bob: 25}, market: [20, 21, 24, 25, 26, 29, 30, 31],
  deck: [32, 35, 36]}
play:
- refuse: {Ann: offer 20 23}
  because: 22
- Ann: offer 20 22
- expect: {legal: [bid 23..25, pass]}
- refuse: {Bob: bid 26}
  because: 25
---
format: 1
name: With no rival left, only the minimum bid is legal and the plant is sold at once (ruling 2)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, waiting: [Ann], money: {Ann: 60}, market: [20, 21, 24, 25, 26, 29, 30, 31],
  deck: [32, 35, 36]}
play:
- refuse: {Ann: offer 21 22}
- Ann: offer 21 21
- expect: {plants: {Ann: [21]}, money: {Ann: 39}}
---
format: 1
name: With one rival left, an offer may start above the minimum
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Bob, money: {Ann: 60, Bob: 60, Cy: 60},
  market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Bob: offer 20 22
- expect: {turn: Cy, legal: [bid 23..60, pass]}
---
format: 1
name: A bidder who can only pass is still asked (ruling 3)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, money: {Ann: 60, Bob: 0}, market: [20, 21, 24, 25, 26, 29, 30, 31],
  deck: [32, 35, 36]}
play:
- Ann: offer 20 20
- expect: {turn: Bob, legal: [pass]}
---
format: 1
name: In round 1 a player must offer a plant
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 1, phase: auction, turn: Ann, money: {Ann: 60, Bob: 60, Cy: 60},
  market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- refuse: {Ann: pass}
---
format: 1
name: In round 1 a player with no legal offer may pass (ruling 3)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 1, phase: auction, turn: Ann, money: {Ann: 19}, market: [20, 21, 24, 25, 26, 29, 30, 31],
  deck: [32, 35, 36]}
play:
- expect: {legal: [pass]}
- Ann: pass
- expect: {turn: Bob}
---
format: 1
name: A player who leaves the bidding cannot come back to it, but may bid on the next plant
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, money: {Ann: 60, Bob: 60, Cy: 60},
  market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Ann: offer 20 20
- Bob: pass
- Cy: bid 21
- Ann: bid 22
- Cy: bid 23
- Ann: pass
- Ann: offer 21 21
- Bob: bid 22
- expect: {plants: {Cy: [20]}, turn: Ann}
---
format: 1
name: A player who opts out does not bid in that phase
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, money: {Ann: 60, Bob: 60, Cy: 60},
  market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Ann: pass
- Bob: offer 20 20
- Cy: pass
- expect: {plants: {Bob: [20]}}
---
format: 1
name: A player who has bought a plant neither bids nor offers again in that phase
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, money: {Ann: 60, Bob: 60, Cy: 60},
  market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Ann: offer 20 20
- Bob: bid 21
- Cy: pass
- Ann: pass
- expect: {waiting: [Ann, Cy]}
- Ann: offer 21 21
- Cy: pass
- expect: {turn: Cy, waiting: [Cy]}
---
format: 1
name: An outbid player may opt out instead of offering again
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Ann, money: {Ann: 60, Bob: 60, Cy: 60},
  market: [20, 21, 24, 25, 26, 29, 30, 31], deck: [32, 35, 36]}
play:
- Ann: offer 20 20
- Bob: pass
- Cy: bid 21
- Ann: pass
- Ann: pass
- expect: {turn: Bob, plants: {Ann: []}}
---
format: 1
name: A round starts with no sale noted, whatever the round before had
ruleset: classic/germany
players: [Ann, Bob, Cy]
given: {round: 2, plant_sold: true}
play:
- expect: {plant_sold: false}
