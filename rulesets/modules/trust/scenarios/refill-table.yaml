format: 1
name: Against the Trust, the refill is the one for two players (ruling 24)
ruleset: recharged/germany
players: [Ann, Bob]
given: {phase: bureaucracy, turn: Bob, fuel_market: {coal: 10}}
play:
- Bob: pass
- expect: {fuel_market: {coal: 13}}
