format: 1
name: Scrapping plant 9 pays 4
ruleset: recharged/germany
modules: [../trade-in.yaml]
players: [Ann, Bob, Cy]
given: {round: 5, phase: auction, turn: Cy, market: [20, 21, 22, 23, 24, 25, 26, 27], plants: {Cy: [9, 10, 11]}}
play:
  - Cy: offer 21 21
  - Cy: scrap 9
  - expect: {money: {Cy: 33}}
