format: 1
name: The opening fuel market of Italy
ruleset: recharged/italy
players: [Ann, Bob, Cy]
play:
  - expect:
      fuel_market: {coal: 18, oil: 15, garbage: 12, uranium: 2}
      cost: {buy coal: 3, buy oil: 4, buy garbage: 5, buy uranium: 14}
