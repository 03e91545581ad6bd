format: 1
name: A link costs 4 more upstream, and as printed downstream or across
ruleset: examples/river-valley
players: [Ann, Bob, Cy]
given: {phase: build, cities: {Cy: [Twinlocks]}}
play:
- expect: {cost: {build Stonebridge: 21, build Longmeadow: 15, build Elmstead: 17}}
---
format: 1
name: A waterfall city is reached from below only by going round it
ruleset: examples/river-valley
players: [Ann, Bob, Cy]
given: {phase: build, cities: {Cy: [Oakford], Bob: [Highspring]}}
play:
# Oakford to Twinlocks 6, up to Stonebridge 7 + 4, across to Pinefall 5, and the slot 10.
- expect: {cost: {build Pinefall: 32}}
- Cy: pass
- expect: {cost: {build Pinefall: 18}}
---
format: 1
name: The whole map is in play, with thresholds to match its size
ruleset: examples/river-valley
players: [Ann, Bob, Cy]
play:
- expect: {regions: [all], step_2_cities: 6, end_cities: 14}
