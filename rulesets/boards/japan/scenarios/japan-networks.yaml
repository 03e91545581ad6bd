format: 1
name: In Japan a first house goes in one of six starting cities
ruleset: recharged/japan
players: [Ann, Bob, Cy, Di, Ed]
given: {phase: build}
play:
  - expect: {legal: [build Fukuoka, build Kobe, build Osaka, build Sapporo, build Tokyo, build Yokohama, pass]}
  - Ed: build Sapporo
  - expect: {money: {Ed: 40}}
---
format: 1
name: In Japan a late first house needs a starting city too, and leaves the second network to be founded
ruleset: recharged/japan
players: [Ann, Bob, Cy]
given: {round: 5, step: 2, phase: build, regions: [kyushu, west, centre]}
play:
  - expect: {legal: [build Fukuoka, build Kobe, build Osaka, pass]}
  - refuse: {Cy: build Kyoto}
    because: starting city
  - Cy: build Osaka
  - Cy: build Kyoto
  - Cy: build Fukuoka via founding
  - expect: {money: {Cy: 20}}
---
format: 1
name: In Japan a player with no house must wait while every starting city is full
ruleset: recharged/japan
players: [Ann, Bob, Cy]
given:
  round: 5
  step: 2
  phase: build
  regions: [kyushu, west, centre]
  cities: {Ann: [Fukuoka, Kobe, Osaka], Bob: [Fukuoka, Kobe, Osaka]}
play:
  - expect: {turn: Cy, legal: [pass]}
---
format: 1
name: In Japan's round 1 the second house founds the second network, and there is no third
ruleset: recharged/japan
players: [Ann, Bob, Cy]
given: {phase: build, regions: [north, east, centre]}
play:
  - Cy: build Tokyo
  - refuse: {Cy: build Yokohama}
    because: round 1
  - expect: {legal: [build Osaka via founding, build Sapporo via founding, build Yokohama via founding, pass]}
  - Cy: build Yokohama via founding
  - expect: {money: {Cy: 30}, founded: {Cy: true}, legal: [pass]}
---
format: 1
name: In Japan the second network is founded once, in a starting city with room
ruleset: recharged/japan
players: [Ann, Bob, Cy]
given: {round: 3, phase: build, cities: {Ann: [Kobe], Bob: [Kobe], Cy: [Tokyo]}}
play:
  - refuse: {Cy: build Chiba via founding}
    because: starting city
  - refuse: {Cy: build Tokyo via founding}
  - refuse: {Cy: build Kobe via founding}
  - Cy: build Sapporo via founding
  - expect: {money: {Cy: 40}}
  - refuse: {Cy: build Fukuoka via founding}
    because: Once in the game
  - Cy: pass
  - Bob: build Fukuoka via founding
---
format: 1
name: In Japan the right to found does not come back in a later round
ruleset: recharged/japan
players: [Ann, Bob, Cy]
given: {round: 3, cities: {Cy: [Tokyo, Sapporo]}, founded: {Cy: true}, order: [Cy, Ann, Bob]}
play:
  - expect: {phase: auction, founded: {Cy: true}}
---
format: 1
name: In Japan a player who pays the path to a starting city keeps the right to found
ruleset: recharged/japan
players: [Ann, Bob, Cy]
given: {round: 2, phase: build, cities: {Cy: [Osaka]}}
play:
  - expect: {cost: {build Kobe: 13, build Kobe via founding: 10}}
  - Cy: build Kobe
  - Cy: build Sapporo via founding
  - expect: {money: {Cy: 27}}
---
format: 1
name: In Japan a house pays the path from the nearer network, and the two may meet
ruleset: recharged/japan
players: [Ann, Bob, Cy]
given: {round: 2, phase: build, cities: {Cy: [Kobe, Osaka]}, founded: {Cy: true}}
play:
  - expect: {cost: {build Okayama: 19, build Nagoya: 19, build Kyoto: 10}}
  - Cy: build Kyoto
  - expect: {cities: {Cy: [Kobe, Kyoto, Osaka]}}
---
format: 1
name: In Japan both networks count together
ruleset: recharged/japan
players: [Ann, Bob, Cy]
given: {round: 2, phase: bureaucracy, plants: {Cy: [18]}, cities: {Ann: [Kobe], Cy: [Fukuoka, Sapporo]}, turn: Cy}
play:
  - Cy: run 18
  - Cy: pass
  - expect: {money: {Cy: 83}, order: [Cy, Ann, Bob]}
