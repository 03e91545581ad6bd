format: 1
name: The opening fuel market of South Africa
ruleset: recharged/south-africa
players: [Ann, Bob, Cy]
play:
  - expect:
      fuel_market: {coal: 24, oil: 15, garbage: 12, uranium: 3}
      cost: {buy coal: 1, buy oil: 4, buy garbage: 5, buy uranium: 12}
      supply: {coal: 0}
---
format: 1
name: South Africa refills by its own table
ruleset: recharged/south-africa
players: [Ann, Bob, Cy, Di]
given: {step: 2, phase: bureaucracy, turn: Di, fuel_market: {coal: 0, oil: 0, garbage: 0, uranium: 0}}
play:
  - Di: pass
  - expect: {fuel_market: {coal: 8, oil: 3, garbage: 4, uranium: 2}}
---
format: 1
name: Burnt coal goes to the storage, which sells at 8 while the market still has coal
ruleset: recharged/south-africa
players: [Ann, Bob, Cy]
given: {round: 2, phase: resources, turn: Ann, plants: {Ann: [4]}, fuel_market: {coal: 22}}
play:
  - Ann: buy coal via storage
  - expect: {money: {Ann: 42}, supply: {coal: 1}, fuel_market: {coal: 22}, cost: {buy coal: 1}}
  - Ann: buy coal via storage
  - refuse: {Ann: buy coal via storage}
    because: sold out
  - Ann: pass
  - Cy: pass
  - Bob: pass
  - Ann: pass
  - Ann: run 4
  - expect: {supply: {coal: 2}}
  - Ann: pass
  - Bob: pass
  - Cy: pass
  - expect: {supply: {coal: 0}, fuel_market: {coal: 24}}
---
format: 1
name: Coal that is lost by scrapping goes to the storage
ruleset: recharged/south-africa
players: [Ann, Bob, Cy]
given:
  round: 5
  phase: auction
  turn: Cy
  market: [16, 18, 19, 22]
  plants: {Cy: [4, 9, 13]}
  fuel: {Cy: {coal: 4}}
  fuel_market: {coal: 20}
play:
  - Cy: offer 18 18
  - Cy: scrap 4
  - expect: {supply: {coal: 4}}
