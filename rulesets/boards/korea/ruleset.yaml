format: 1
name: Korea
about: Two fuel markets, North and South. Each round a player buys from only one of them.
extends: recharged
map: korea
facts:
  publisher: There are two fuel markets, and recharged needs no further change.
  summary: A player buys from only one market in each round.
  single_source: >
    The map, the fuel figures, that the first token fixes the market, and the order of refilling, from
    boardgamers/powergrid.
  our_reading: The Trust takes its fuel from the South.

fuel_markets:
  main: remove
  north:
    says: The North's market, which is refilled first.
    via: true
    tracks: {coal: {1-4: 2, 5-8: 1}, oil: {1-8: 1}, garbage: {1-8: 1}}
  south:
    says: The South's market.
    via: true
    tracks: {coal: {1-4: 1, 5-8: 2}, oil: {1-8: 2}, garbage: {1-8: 2}, uranium: {1-8: 1, 10: 1, 12: 1, 14: 1, 16: 1}}

opening_price: {garbage: 7}
refill:
  north:
    coal:
      2 players: {step 1: 1, step 2: 2, step 3: 1}
      3 players: {step 1: 2, step 2: 2, step 3: 1}
      4 players: {step 1: 2, step 2: 3, step 3: 2}
      5 players: {step 1: 2, step 2: 3, step 3: 2}
      6 players: {step 1: 3, step 2: 4, step 3: 3}
    oil:
      2 players: {step 1: 1, step 2: 1, step 3: 1}
      3 players: {step 1: 1, step 2: 1, step 3: 1}
      4 players: {step 1: 1, step 2: 1, step 3: 2}
      5 players: {step 1: 1, step 2: 2, step 3: 2}
      6 players: {step 1: 2, step 2: 2, step 3: 3}
    garbage:
      2 players: {step 1: 0, step 2: 1, step 3: 1}
      3 players: {step 1: 0, step 2: 1, step 3: 1}
      4 players: {step 1: 1, step 2: 1, step 3: 2}
      5 players: {step 1: 1, step 2: 1, step 3: 2}
      6 players: {step 1: 1, step 2: 2, step 3: 3}
  south:
    coal:
      2 players: {step 1: 2, step 2: 2, step 3: 2}
      3 players: {step 1: 2, step 2: 3, step 3: 2}
      4 players: {step 1: 3, step 2: 3, step 3: 2}
      5 players: {step 1: 3, step 2: 4, step 3: 3}
      6 players: {step 1: 4, step 2: 5, step 3: 3}
    oil:
      2 players: {step 1: 1, step 2: 1, step 3: 3}
      3 players: {step 1: 1, step 2: 2, step 3: 3}
      4 players: {step 1: 2, step 2: 3, step 3: 3}
      5 players: {step 1: 3, step 2: 3, step 3: 4}
      6 players: {step 1: 3, step 2: 4, step 3: 4}
    garbage:
      2 players: {step 1: 1, step 2: 1, step 3: 2}
      3 players: {step 1: 1, step 2: 1, step 3: 2}
      4 players: {step 1: 1, step 2: 2, step 3: 2}
      5 players: {step 1: 2, step 2: 2, step 3: 3}
      6 players: {step 1: 2, step 2: 3, step 3: 3}

rules:
  one-market:
    says: In each round, a player buys all their fuel from the market where they bought the first token.
    rule: |
      var player.chosen_market: source or none = none reset each round
      on fuel_bought:
          player.chosen_market = source
      forbid buy when player.chosen_market != none and source != player.chosen_market

sections:
  - when: {module: trust}
    rules:
      trust-buys-south:
        says: The Trust takes its fuel from the South.
        rule: |
          trust_source = south
