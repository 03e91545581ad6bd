format: 1
name: Plant 5 runs on two coal, two oil or one of each (rulebook example)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Ann, plants: {Ann: [5]}, fuel: {Ann: {coal: 2, oil: 2}}}
play:
- expect: {legal: [run 5 coal coal, run 5 coal oil, run 5 oil oil, pass]}
- Ann: run 5 coal oil
- expect: {fuel: {Ann: {coal: 1, oil: 1}}}
---
format: 1
name: Plant 14 cannot run on one garbage (rulebook example)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Ann, plants: {Ann: [14]}, fuel: {Ann: {garbage: 1}}, cities: {Ann: 1}}
play:
- refuse: {Ann: run 14}
---
format: 1
name: Plant 33 powers four cities without fuel (rulebook example)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Ann, plants: {Ann: [33]}, cities: {Ann: 5}}
play:
- expect: {powered: {Ann: 4}}
---
format: 1
name: A plant runs once a round, however much it stores (ruling 16)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Ann, plants: {Ann: [4]}, fuel: {Ann: {coal: 4}}, cities: {Ann: 2}}
play:
- Ann: run 4
- refuse: {Ann: run 4}
---
format: 1
name: A plant may be run even if it powers nothing more (ruling 16)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Ann, plants: {Ann: [4, 13]}, fuel: {Ann: {coal: 2}}, cities: {Ann: 1}}
play:
- Ann: run 13
- Ann: run 4
- expect: {fuel: {Ann: {}}}
---
format: 1
name: A player need not power their cities, and keeps the fuel
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {phase: bureaucracy, turn: Ann, plants: {Ann: [4]}, fuel: {Ann: {coal: 2}}, cities: {Ann: 1}}
play:
- Ann: pass
- expect: {turn: Bob, fuel: {Ann: {coal: 2}}}
