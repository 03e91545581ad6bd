format: 1
name: Japan's starting cities take two houses at 10 in Step 1
ruleset: recharged/japan
players: [Ann, Bob, Cy]
given: {phase: build}
play:
  - Cy: build Tokyo
  - Cy: pass
  - Bob: build Tokyo
  - Bob: pass
  - refuse: {Ann: build Tokyo}
    because: no free slot
  - expect: {money: {Bob: 40, Cy: 40}}
---
format: 1
name: Japan's starting cities take no third house in Step 2
ruleset: recharged/japan
players: [Ann, Bob, Cy]
given: {round: 5, step: 2, phase: build, houses: {Tokyo: [Ann, Bob]}}
play:
  - refuse: {Cy: build Tokyo}
    because: no free slot
---
format: 1
name: Japan's starting cities take a third house at 20 in Step 3
ruleset: recharged/japan
players: [Ann, Bob, Cy]
given: {round: 9, step: 3, phase: build, houses: {Tokyo: [Ann, Bob]}}
play:
  - expect: {cost: {build Tokyo: 20}}
---
format: 1
name: Japan's small cities take one house at 10 in Step 1
ruleset: recharged/japan
players: [Ann, Bob, Cy]
given: {round: 2, phase: build, cities: {Bob: [Tokyo], Cy: [Tokyo]}}
play:
  - expect: {cost: {build Koriyama: 24}}
  - Cy: build Koriyama
  - Cy: pass
  - refuse: {Bob: build Koriyama}
    because: no free slot
---
format: 1
name: Japan's small cities take a second house at 15 in Step 2
ruleset: recharged/japan
players: [Ann, Bob, Cy]
given: {round: 5, step: 2, phase: build, cities: {Bob: [Koriyama], Cy: [Tokyo]}}
play:
  - expect: {cost: {build Koriyama: 29}}
---
format: 1
name: Japan's four small cities take no third house, although other cities do
ruleset: recharged/japan
players: [Ann, Bob, Cy]
given:
  round: 9
  step: 3
  phase: build
  money: {Cy: 300}
  cities:
    Ann: [Hamamatsu, Kochi, Koriyama, Oita, Chiba]
    Bob: [Hamamatsu, Kochi, Koriyama, Oita, Chiba]
    Cy: [Tokyo]
play:
  - refuse: {Cy: build Hamamatsu}
  - refuse: {Cy: build Kochi}
  - refuse: {Cy: build Koriyama}
  - refuse: {Cy: build Oita}
  - expect: {cost: {build Chiba: 24}}
---
format: 1
name: Japan's five late cities are closed in Step 1
ruleset: recharged/japan
players: [Ann, Bob, Cy]
given: {round: 2, phase: build, money: {Cy: 300}, cities: {Cy: [Tokyo]}}
play:
  - refuse: {Cy: build Matsue}
  - refuse: {Cy: build Miyazaki}
  - refuse: {Cy: build Morioka}
  - refuse: {Cy: build Saitama}
  - refuse: {Cy: build Toyama}
  - Cy: build Kagoshima
---
format: 1
name: Japan's late cities take one house at 15 in Step 2
ruleset: recharged/japan
players: [Ann, Bob, Cy]
given: {round: 5, step: 2, phase: build, cities: {Bob: [Tokyo], Cy: [Tokyo]}}
play:
  - expect: {cost: {build Saitama: 15}}
  - Cy: build Saitama
  - Cy: pass
  - refuse: {Bob: build Saitama}
    because: no free slot
---
format: 1
name: Japan's late cities take a second and last house at 20 in Step 3
ruleset: recharged/japan
players: [Ann, Bob, Cy]
given: {round: 9, step: 3, phase: build, cities: {Ann: [Saitama], Bob: [Tokyo], Cy: [Tokyo]}}
play:
  - expect: {cost: {build Saitama: 20}}
  - Cy: build Saitama
  - Cy: pass
  - refuse: {Bob: build Saitama}
    because: no free slot
---
format: 1
name: In Japan the Trust opens on empty 10 slots, one house to a city
ruleset: recharged/japan
when: {edition: recharged}
players: [Ann, Bob]
deal: {order: [Ann, Bob], regions: [north, east, centre]}
play:
  - refuse: {Ann: choose Saitama}
  - Ann: choose Tokyo
  - expect: {houses: {Tokyo: [Trust]}, legal: [choose Chiba, choose Koriyama, choose Yokohama]}
---
format: 1
name: In Japan the Trust follows a house only onto a 15 slot
ruleset: recharged/japan
when: {edition: recharged}
players: [Ann, Bob]
given: {round: 5, step: 2, phase: build, money: {Bob: 100}}
play:
  - Bob: build Tokyo
  - Bob: build Saitama
  - Bob: build Koriyama
  - expect: {cities: {Trust: [Koriyama]}, houses: {Koriyama: [Bob, Trust]}}
