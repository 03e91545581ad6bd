format: 1
name: The companies start with 40 and eight houses, and take their turns after the players
ruleset: examples/companies
players: [Ann, Bob, Cy]
given: {phase: auction}
play:
- expect: {order: [Ann, Bob, Cy, Northern Light, Southern Power]}
- expect: {money: {Northern Light: 40, Southern Power: 40}, house_limit: {Northern Light: 8, Ann: 22}}
- expect: {regions_in_play: 4, counter_supply: {north_share: 10, south_share: 10}}
---
format: 1
name: The largest shareholder builds for a company, and with no shares out the last player does
ruleset: examples/companies
players: [Ann, Bob, Cy]
given:
  phase: build
  counters: {Ann: {south_share: 2}, Bob: {south_share: 1}}
play:
- expect: {turn: Southern Power}
- refuse: {Bob: build Essen}
  because: Ann's turn
- Ann: build Essen
- Ann: pass
- Cy: build Kiel
- expect:
    cities: {Southern Power: [Essen], Northern Light: [Kiel], Ann: 0}
    money: {Southern Power: 30, Northern Light: 30, Ann: 50, Cy: 50}
---
format: 1
name: A company bids against its own director
ruleset: examples/companies
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, counters: {Ann: {south_share: 1}}}
play:
- Cy: offer 4 4
- Cy: bid 5
- Ann: pass
- expect: {turn: Cy}
- Cy: pass
- expect: {plants: {Northern Light: [4]}, money: {Northern Light: 35, Cy: 50}}
---
format: 1
name: A share's price goes to the company, and the next share costs more
ruleset: examples/companies
players: [Ann, Bob, Cy]
given: {phase: build, turn: Northern Light, money: {Ann: 7}}
play:
- refuse: {Cy: do invest Southern Power}
  because: Companies buy no shares
- Cy: pass
- Cy: do invest Northern Light
- refuse: {Cy: do invest Southern Power}
  because: each round
- Cy: pass
- Bob: do invest Northern Light
- Bob: pass
- refuse: {Ann: do invest Northern Light}
  because: pays for a share
- expect: {money: {Cy: 44, Bob: 43, Northern Light: 53}, counters: {Cy: {north_share: 1}, Bob: {north_share: 1}}}
---
format: 1
name: Each share is paid a tenth of its company's income, rounded down
ruleset: examples/companies
players: [Ann, Bob, Cy]
given:
  phase: bureaucracy
  turn: Cy
  plants: {Northern Light: [33]}
  cities: {Northern Light: 4}
  counters: {Ann: {north_share: 3}, Bob: {north_share: 1, south_share: 2}}
play:
- Cy: pass
- Ann: run 33
- Ann: pass
- expect: {money: {Northern Light: 94, Ann: 65, Bob: 55, Cy: 60}}
- Bob: pass
- expect: {money: {Southern Power: 50, Bob: 57}}
