format: 1
name: The zone has 3 regions with 2 players
ruleset: recharged/germany
players: [Ann, Bob]
play:
- expect: {regions_in_play: 3}
---
format: 1
name: The zone has 3 regions with 3 players
ruleset: recharged/germany
players: [Ann, Bob, Cy]
play:
- expect: {regions_in_play: 3}
---
format: 1
name: The zone has 4 regions with 4 players
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di]
play:
- expect: {regions_in_play: 4}
---
format: 1
name: The zone has 5 regions with 5 players
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di, Ed]
play:
- expect: {regions_in_play: 5}
---
format: 1
name: The zone has 5 regions with 6 players
ruleset: recharged/germany
players: [Ann, Bob, Cy, Di, Ed, Flo]
play:
- expect: {regions_in_play: 5}
