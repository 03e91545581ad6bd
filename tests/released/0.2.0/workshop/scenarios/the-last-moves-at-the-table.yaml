format: 1
name: The last moves at the table
ruleset: "../ruleset.yaml"
players: [Ann, Bob, Cy, Di]
given:
  round: 3
  step: 1
  phase: auction
  turn: Cy
  waiting: [Cy, Ann, Bob]
  order: [Cy, Ann, Bob, Di]
  regions: [east, north-west, south-west, west]
  market: [7, 11, 17, 24, 30, 31, 37, 46]
  deck: [14, 28, 20, 33, 36, 15, 38, 39, 23, 44, 19, 50, 25, 32, 29, 18, 13, 16, taxes, 26, step3, 40, 42]
  fuel_market: {coal: 15, oil: 20, garbage: 12, uranium: 4}
  money: {Ann: 46, Bob: 68, Cy: 45, Di: 10}
  plants:
    Ann: [5, 12]
    Bob: [3, 10]
    Cy: [4, 22]
    Di: [6, 8, 27]
  fuel:
    Cy: {coal: 1}
  cities:
    Ann: [Cuxhaven, Bremen, Hannover]
    Bob: [Essen, Duisburg, Düsseldorf]
    Cy: [Mainz, Frankfurt-M, Saarbrücken]
    Di: [Erfurt, Fulda, Halle]
  plant_sold: true
  discount: 7
play:
  - Cy: offer 7 1
  - expect: {round: 3, step: 1, phase: auction, turn: Ann, order: [Cy, Ann, Bob, Di]}
  - expect: {market: [7, 11, 17, 24, 30, 31, 37, 46], available: [7, 11, 17, 24], deck_size: 23}
  - expect: {fuel_market: {coal: 15, oil: 20, garbage: 12, uranium: 4}, supply: {coal: 8, oil: 4, garbage: 12, uranium: 8}}
  - expect: {money: {Ann: 46, Bob: 68, Cy: 45, Di: 10}}
  - expect: {plants: {Ann: [5, 12], Bob: [3, 10], Cy: [4, 22], Di: [6, 8, 27]}}
  - expect: {fuel: {Ann: {}, Bob: {}, Cy: {coal: 1}, Di: {}}}
  - expect: {cities: {Ann: [Cuxhaven, Bremen, Hannover], Bob: [Essen, Duisburg, Düsseldorf], Cy: [Mainz, Frankfurt-M, Saarbrücken], Di: [Erfurt, Fulda, Halle]}}
  - expect: {legal: [bid 2..46, pass]}
  - expect: {plant_sold: true, discount: 7, step_3_due: false, phased_out: false}
  - Ann: bid 2
  - expect: {turn: Bob, legal: [bid 3..68, pass]}
  - Bob: pass
  - expect: {turn: Cy, legal: [bid 3..45, pass]}
  - Cy: bid 3
  - expect: {turn: Ann, legal: [bid 4..46, pass]}
