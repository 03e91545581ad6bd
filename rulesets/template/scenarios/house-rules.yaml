# A scenario proves a rule: it sets up a position, plays some moves, and says what must then be true.
# `gridrules test` runs every file in this folder. A line of three dashes starts another scenario.
format: 1
name: In Step 2 the leader pays 2 more for a slot, and the others do not
ruleset: ../ruleset.yaml
players: [Ann, Bob, Cy]
given:
  step: 2
  phase: build
  turn: Ann
  regions: [hills, lakes, forest]
  cities: {Ann: [Ashby, Bracken], Bob: [Heron]}
  money: {Ann: 50, Bob: 50}
  waiting: [Ann, Bob]
play:
  # The link from Ashby costs 10, the slot 10, and the surcharge 2.
  - Ann: build Gorse
  - expect: {money: {Ann: 28}}
  - Ann: pass
  # The link from Heron costs 10, and the slot 10.
  - Bob: build Mere
  - expect: {money: {Bob: 30}}
