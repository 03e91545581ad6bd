# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.
format: 1
accepted:
  other-island:
    reason: A player's first house on the other island costs its slot plus 20, and must go in a city with no house yet.
    changes:
      - scenario: The classic end takes 21 cities with 2 players
        tested_on: [classic]
        outcome: "end_cities: expected 21, found 19"
