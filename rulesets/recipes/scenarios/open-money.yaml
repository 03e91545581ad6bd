format: 1
name: Money is not hidden
ruleset: recharged/germany
modules: [../open-money.yaml]
players: [Ann, Bob, Cy]
play:
  - expect: {money_hidden: false}
