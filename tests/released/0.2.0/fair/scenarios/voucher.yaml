format: 1
name: A voucher brings 6
ruleset: "../ruleset.yaml"
players: [Ann, Bob, Cy]
given:
  round: 2
  step: 1
  phase: fair
  turn: Ann
  waiting: [Ann, The Rival]
  order: [Cy, Bob, Ann, The Rival]
  regions: [midwest, south, south-east, south-west]
  market: [5, 9, 21, 22, 26, 40, 42, 50]
  deck: [17, 27, 44, 30, 18, 11, 28, 31, 36, 33, 35, 20, 34, 46, 25, 10, 39, 23, 32, 19, 24, 29, step3, 37]
  fuel_market: {coal: 24, oil: 18, garbage: 10, uranium: 3}
  money: {Ann: 34, Bob: 28, Cy: 22, The Rival: 49}
  plants:
    Ann: [6, 13]
    Bob: [7, 12]
    Cy: [8, 15]
    The Rival: [3]
  cities:
    Ann: [Atlanta]
    Bob: [Minneapolis, Duluth]
    Cy: [Fargo, Chicago]
  hands:
    Ann: [voucher_4]
    Bob: [voucher]
    Cy: [voucher_2]
  piles:
    vouchers: [voucher_3, voucher_5]
  plant_sold: true
  stand: {Ann: 3, Cy: 3}
  hire_stand_uses: {Ann: 1, Cy: 1}
play:
  - expect: {round: 2, step: 1, phase: fair, turn: Ann, order: [Cy, Bob, Ann, The Rival]}
  - expect: {market: [5, 9, 21, 22, 26, 40, 42, 50], available: [5, 9, 21, 22], deck_size: 24}
  - expect: {fuel_market: {coal: 24, oil: 18, garbage: 10, uranium: 3}, supply: {coal: 0, oil: 6, garbage: 14, uranium: 9}}
  - expect: {money: {Ann: 34, Bob: 28, Cy: 22, The Rival: 49}}
  - expect: {plants: {Ann: [6, 13], Bob: [7, 12], Cy: [8, 15], The Utility: [], The Rival: [3]}}
  - expect: {fuel: {Ann: {}, Bob: {}, Cy: {}, The Utility: {}, The Rival: {}}}
  - expect: {cities: {Ann: [Atlanta], Bob: [Minneapolis, Duluth], Cy: [Fargo, Chicago], The Utility: [], The Rival: []}}
  - expect: {hands: {Ann: [voucher_4], Bob: [voucher], Cy: [voucher_2], The Utility: [], The Rival: []}}
  - expect: {legal: [pass]}
  - expect: {plant_sold: true, discount: null, step_3_due: false, stand: {Ann: 3, Cy: 3}, hire_stand_uses: {Ann: 1, Cy: 1}}
  - Ann: pass
  - expect: {phase: resources, legal: [buy garbage, do use_voucher, pass]}
  - Ann: do use_voucher
  - expect: {use_voucher_uses: {Ann: 1}, legal: [choose voucher_4]}
  - Ann: choose voucher_4
  - expect: {money: {Ann: 40}, hands: {Ann: [], The Utility: [voucher_4]}, legal: [buy garbage, pass]}
  - Ann: buy garbage
  - expect: {fuel_market: {garbage: 9}, money: {Ann: 35}, fuel: {Ann: {garbage: 1}}}
  - Ann: pass
  - expect: {turn: Bob, legal: [buy coal, buy oil, do use_voucher, pass]}
