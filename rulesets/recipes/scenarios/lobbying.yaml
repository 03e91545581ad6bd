format: 1
name: Each player in turn may pay for a look
ruleset: recharged/germany
modules: [../lobbying.yaml]
players: [Ann, Bob, Cy]
given: {round: 7}
play:
  - Ann: do peek
  - Ann: pass
  - expect: {money: {Ann: 47}, turn: Bob, legal: [do peek, pass]}
