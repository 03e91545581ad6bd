format: 1
name: The opening fuel market of Spain and Portugal
ruleset: recharged/spain-portugal
players: [Ann, Bob, Cy]
play:
  - expect:
      fuel_market: {coal: 24, oil: 18, garbage: 9, uranium: 8}
      cost: {buy coal: 1, buy oil: 3, buy garbage: 6, buy uranium: 5}
