format: 1
name: In round 9 a full coal track loses its six cheapest tokens
ruleset: recharged/germany
modules: [../coal-levy.yaml]
players: [Ann, Bob, Cy]
given: {round: 8, phase: bureaucracy, turn: Cy, waiting: [Cy], fuel_market: {coal: 24}}
play:
  - Cy: pass
  - expect: {round: 9, fuel_market: {coal: 18}}
