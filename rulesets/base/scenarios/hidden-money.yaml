format: 1
name: Money is hidden from the other players, but not from a record (ruling 30)
ruleset: recharged/germany
players: [Ann, Bob, Cy]
given: {money: {Ann: 12, Bob: 34}}
play:
- expect: {money_hidden: true, money: {Ann: 12, Bob: 34}}
