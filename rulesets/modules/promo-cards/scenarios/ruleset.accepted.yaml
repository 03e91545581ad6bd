# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.
format: 1
accepted:
  cards:
    reason: The deck holds the new card too.
    changes:
      - scenario: Eight random plug plants open the market, and a ninth tops the shuffled deck
        tested_on: [recharged]
        outcome: a rule fails at the start
      - scenario: Recharged removes 0 plug and 0 socket plants with 5 players
        tested_on: [recharged]
        outcome: "deck_size: expected 35, found 36"
      - scenario: Recharged removes 0 plug and 0 socket plants with 6 players
        tested_on: [recharged]
        outcome: "deck_size: expected 35, found 36"
      - scenario: Recharged removes 1 plug and 3 socket plants with 4 players
        tested_on: [recharged]
        outcome: "deck_size: expected 31, found 32"
      - scenario: Recharged removes 1 plug and 5 socket plants with 2 players
        tested_on: [recharged]
        outcome: "deck_size: expected 29, found 30"
      - scenario: Recharged removes 2 plug and 6 socket plants with 3 players
        tested_on: [recharged]
        outcome: "deck_size: expected 27, found 28"
