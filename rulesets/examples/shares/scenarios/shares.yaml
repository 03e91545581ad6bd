format: 1
name: A share costs by its company's size, which gets half
ruleset: examples/shares
players: [Ann, Bob, Cy]
given: {round: 4, phase: stock_round, cities: {Bob: 3, Cy: 11}}
play:
  - refuse: {Ann: do buy_share Ann}
  - refuse: {Ann: do buy_share Cy}
    because: A share costs
  - Ann: do buy_share Bob
  - expect: {money: {Ann: 28, Bob: 61}, hands: {Ann: [share_4]}, legal: [do sell_share, pass]}
---
format: 1
name: A share is sold at today's price
ruleset: examples/shares
players: [Ann, Bob, Cy]
given: {round: 4, phase: stock_round, cities: {Bob: 5}, hands: {Ann: [share_4, share_7]}}
play:
  - Ann: do sell_share Bob
  - expect: {money: {Ann: 80}, hands: {Ann: [share_7]}}
---
format: 1
name: A company whose shares are all held has none to buy
ruleset: examples/shares
players: [Ann, Bob, Cy]
given: {round: 4, phase: stock_round, cities: {Bob: 1}, hands: {Cy: [share_4, share_5, share_6]}}
play:
  - Ann: do buy_share
  - expect: {legal: [choose Cy]}
---
format: 1
name: Each share pays a tenth of its company's income
ruleset: examples/shares
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Bob, cities: {Bob: 2}, plants: {Bob: [18]}, hands: {Ann: [share_4, share_5, share_7]}}
play:
  - Bob: run 18
  - Bob: pass
  - expect: {money: {Ann: 56, Bob: 83}}
---
format: 1
name: There is no stock round before round 4
ruleset: examples/shares
players: [Ann, Bob, Cy]
given: {round: 3, phase: stock_round, cities: {Bob: 1}}
play:
  - expect: {phase: auction}
