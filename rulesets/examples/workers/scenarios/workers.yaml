format: 1
name: Workers get dearer as they are hired, three at each price
ruleset: examples/workers
players: [Ann, Bob, Cy]
given:
  phase: resources
  turn: Cy
  plants: {Cy: [13, 18], Bob: [22, 27]}
  money: {Cy: 2, Bob: 3}
play:
- expect: {counter_supply: {worker: 18}}
- Cy: do hire 13
- refuse: {Cy: do hire 13}
- Cy: do hire 18
- expect: {money: {Cy: 0}, counters: {Cy: {}}, plant_counters: {13: {worker: 1}, 18: {worker: 1}}}
- Cy: pass
- Bob: do hire 22
- Bob: do hire 27
- expect: {money: {Bob: 0}, counter_supply: {worker: 14}}
---
format: 1
name: Nobody hires a worker that they cannot pay
ruleset: examples/workers
players: [Ann, Bob, Cy]
given: {phase: resources, turn: Ann, plants: {Ann: [13]}, money: {Ann: 0}}
play:
- refuse: {Ann: do hire 13}
  because: A worker costs
---
format: 1
name: Only a plant with a worker runs, or counts for the ranking
ruleset: examples/workers
players: [Ann, Bob, Cy]
given:
  phase: bureaucracy
  turn: Ann
  plants: {Ann: [13, 18]}
  cities: {Ann: 3}
  plant_counters: {13: {worker: 1}}
play:
- expect: {powered: {Ann: 1}}
- refuse: {Ann: run 18}
  because: without a worker
- Ann: run 13
- Ann: pass
- expect: {money: {Ann: 72}}
---
format: 1
name: Hostels cost 8, then 9, and a player buys one a round
ruleset: examples/workers
players: [Ann, Bob, Cy]
given: {phase: build, turn: Cy, money: {Cy: 20, Bob: 9, Ann: 9}}
play:
- Cy: do open_hostel
- refuse: {Cy: do open_hostel}
  because: each round
- Cy: pass
- Bob: do open_hostel
- Bob: pass
- refuse: {Ann: do open_hostel}
  because: A hostel costs
- expect: {money: {Cy: 12, Bob: 0}, counters: {Cy: {hostel: 1}, Bob: {hostel: 1}}}
---
format: 1
name: The workers go home, but for one on the highest plant for each hostel
ruleset: examples/workers
players: [Ann, Bob, Cy]
given:
  phase: bureaucracy
  turn: Cy
  plants: {Ann: [13, 18, 22], Bob: [27]}
  counters: {Ann: {hostel: 1}}
  plant_counters: {13: {worker: 1}, 18: {worker: 1}, 27: {worker: 1}}
play:
- Cy: pass
- expect: {plant_counters: {13: {}, 18: {worker: 1}, 27: {}}, counter_supply: {worker: 17}}
