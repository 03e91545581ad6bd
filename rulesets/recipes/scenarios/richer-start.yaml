format: 1
name: Three players start with 60
ruleset: recharged/germany
modules: [../richer-start.yaml]
players: [Ann, Bob, Cy]
play:
  - expect: {money: {Ann: 60, Bob: 60, Cy: 60}}
