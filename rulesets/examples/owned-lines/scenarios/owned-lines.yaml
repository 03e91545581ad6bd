format: 1
name: A player owns each link that they are the first to build over
ruleset: examples/owned-lines
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, cities: {Ann: [Essen]}}
play:
  - Ann: build Köln
  - expect: {money: {Ann: 34}, owner: {Essen - Düsseldorf: Ann, Düsseldorf - Köln: Ann, Essen - Dortmund: null}}
---
format: 1
name: A player's own link is free
ruleset: examples/owned-lines
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, cities: {Ann: [Essen]}}
play:
  - expect: {cost: {build Düsseldorf: 12}}
  - Ann: build Köln
  - expect: {cost: {build Düsseldorf: 10}}
---
format: 1
name: A rival pays the link's cost to its owner, who keeps it
ruleset: examples/owned-lines
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, cities: {Ann: [Essen]}, owner: {Düsseldorf - Essen: Cy, Köln - Düsseldorf: Bob}}
play:
  - Ann: build Köln
  - expect: {money: {Ann: 34, Bob: 54, Cy: 52}, owner: {Essen - Düsseldorf: Cy, Düsseldorf - Köln: Bob}}
---
format: 1
name: A first house crosses no link
ruleset: examples/owned-lines
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann}
play:
  - Ann: build Essen
  - expect: {money: {Ann: 40}, owner: {Duisburg - Essen: null}}
---
format: 1
name: Of two paths that cost the same, a plain build takes the one with fewer links
ruleset: examples/owned-lines
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, cities: {Ann: [Köln]}, owner: {Dortmund - Köln: Bob}}
play:
  - Ann: build Münster
  - expect: {money: {Ann: 28, Bob: 60}, owner: {Dortmund - Münster: Ann, Essen - Münster: null}}
---
format: 1
name: The player can take the other path instead, but not a dearer one
ruleset: examples/owned-lines
players: [Ann, Bob, Cy]
given: {phase: build, turn: Ann, cities: {Ann: [Köln]}, owner: {Dortmund - Köln: Bob}}
play:
  - refuse: {Ann: build Münster via Aachen}
    because: no cheapest path
  - Ann: build Münster via Köln - Düsseldorf - Essen
  - expect: {money: {Ann: 28, Bob: 50}, owner: {Dortmund - Münster: null, Essen - Münster: Ann}}
