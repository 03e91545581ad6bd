format: 1
ruleset: "../fair/ruleset.yaml"
players: [Ann, Bob, Cy]
seed: 3182039900
fingerprint: f6aaeac6582ca2a5
deal:
  order: [Ann, The Rival, Cy, Bob]
  regions: [north-east, south, south-east, south-west]
  market: [3, 4, 6, 8, 12, 13, 14, 15]
  deck: [10, 28, 44, 39, 5, 26, 32, 21, 20, 38, 19, 42, 40, 29, 34, 11, tide_mill, 17, 9, 25, 22, 24, 46, 35, 18, 33, 30, 16, 37, 23, 31, step3]
  random:
    - [voucher, voucher_3, voucher_5, voucher_4, voucher_2]
play:
  - Ann: offer 8 8
  - Bob: bid 9
  - Cy: pass
  - Ann: pass
  - Ann: offer 10 10
  - Cy: bid 11
  - Ann: bid 12
  - Cy: pass
  - Cy: bid 2
  - Ann: pass
  - Bob: pass
  - Cy: do hire_stand
  - Cy: choose 3
  - Cy: pass
  - Cy: buy oil 2
  - Cy: pass
  - Bob: buy coal
  - Bob: buy coal
  - Bob: buy coal
  - Bob: pass
  - Ann: buy coal
  - Ann: buy coal
  - Ann: pass
  - Cy: build Memphis
  - Cy: pass
  - Bob: build Oklahoma City
  - Bob: build Dallas
  - Bob: pass
  - Ann: build Los Angeles
  - Ann: build San Diego
