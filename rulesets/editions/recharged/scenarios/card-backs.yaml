format: 1
name: Plants up to 15 have a plug on the back
ruleset: recharged/germany
players: [Ann, Bob, Cy]
play:
- expect: {is_plug: {3: true, 15: true, 16: false, 50: false}}
---
format: 1
name: A plug on the top card is there for all to see
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {deck: [15, 16]}
play:
- expect: {plug_on_top: true}
---
format: 1
name: A socket on the top card shows no plug, whatever lies under it
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {deck: [16, 15]}
play:
- expect: {plug_on_top: false}
