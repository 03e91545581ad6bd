format: 1
name: When oil is drawn, the market loses 2 oil
ruleset: recharged/germany
modules: [../fuel-shortage.yaml]
players: [Ann, Bob, Cy]
deal: {random: [[oil]]}
given: {round: 8, fuel_market: {coal: 10, oil: 10}}
play:
  - expect: {fuel_market: {coal: 10, oil: 8}}
