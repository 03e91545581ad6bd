format: 1
name: The opening fuel market of Japan
ruleset: recharged/japan
players: [Ann, Bob, Cy]
play:
  - expect:
      fuel_market: {coal: 21, oil: 15, garbage: 9, uranium: 3}
      cost: {buy coal: 2, buy oil: 4, buy garbage: 6, buy uranium: 12}
