# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.
format: 1
accepted:
  other-island:
    reason: Starting a network on the other island costs 20 on top of the slot, in a city with no house yet.
    changes:
      - scenario: The classic end takes 21 cities with 2 players
        tested_on: [classic]
        outcome: "end_cities: expected 21, found 19"
