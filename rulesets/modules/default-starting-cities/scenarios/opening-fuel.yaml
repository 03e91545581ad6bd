format: 1
name: The markers of starting cities are not taken from the uranium supply (ruling 26)
ruleset: recharged/germany
modules: [default-starting-cities]
players: [Ann, Bob, Cy]
deal: {order: [Ann, Bob, Cy], regions: [west, north-west, south-west]}
play:
- Ann: choose Essen
- Bob: choose Kiel
- Cy: choose Trier
- expect: {fuel_market: {uranium: 2}, supply: {uranium: 10}}
