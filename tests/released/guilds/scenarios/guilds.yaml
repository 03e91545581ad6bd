format: 1
name: Expressions give their figures
ruleset: ../ruleset.yaml
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, market: [3, 4, 5, 6, 7, 8, 9, 30], fuel_market: {coal: 5, oil: 9}, name: 5}
play:
  - expect: {text: {7: 9}, fraction: {1: {2: true}}, range: [4, 2, 9], average: 4, dearest: 30, stocked: [9, 5], taxes: 3}
  - refuse: {Ann: build Miami}
    because: Auctions have limits
---
format: 1
name: A question with no options is skipped, with its else
ruleset: ../ruleset.yaml
players: [Ann, Bob, Cy]
given: {phase: build, money: {Ann: 20}}
play:
  - expect: {turn: Cy, money: {Ann: 20}}
---
format: 1
name: A follow-up goes first, and else runs on no or pass
ruleset: ../ruleset.yaml
players: [Ann, Bob, Cy]
given: {round: 2, phase: auction, turn: Cy, plants: {Ann: [3], Cy: [6]}, money: {Ann: 20, Bob: 20, Cy: 20}}
play:
  - Cy: pass
  - Ann: choose yes
  - expect: {legal: [choose oil, pass]}
  - Ann: choose oil
  - Bob: choose no
  - Cy: choose yes
  - Cy: pass
  - expect: {money: {Ann: 17, Bob: 21, Cy: 22}, fuel: {Ann: {oil: 1}}}
---
format: 1
name: The game ends with a winner
ruleset: ../ruleset.yaml
players: [Ann, Bob, Cy]
given: {round: 8, step: 2, phase: build, turn: Ann, cities: {Bob: 10, Cy: 4}, plants: {Bob: [13], Cy: [33]}}
play:
  - Ann: pass
  - expect: {phase: over, winners: [Cy]}
