# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.
format: 1
accepted:
  trust-buys-south:
    reason: The Trust takes its fuel from the South.
    changes:
      - scenario: Against the Trust, the refill is the one for two players (ruling 24)
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: The Trust fuels its plants in ascending number, and a hybrid takes oil once coal has run out (ruling 24)
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: The Trust takes the market's cheapest tokens, as far as they last (ruling 24)
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: The Trust's fuel is back in the supply in time for the refill (ruling 24)
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: The Trust's hybrid takes coal once oil has run out (ruling 24)
        tested_on: [recharged]
        outcome: the start is impossible here
