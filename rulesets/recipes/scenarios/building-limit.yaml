format: 1
name: The fourth house of a round is refused
ruleset: recharged/germany
modules: [../building-limit.yaml]
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, regions: [west, north-west, south-west], money: {Ann: 99}}
play:
  - Ann: build Essen
  - Ann: build Duisburg
  - Ann: build Düsseldorf
  - refuse: {Ann: build Dortmund}
    because: at most 3 houses
