# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.
format: 1
accepted:
  set-aside-plants:
    reason: Plants 18, 22 and 27 are set aside before any card is removed.
    changes:
      - scenario: Classic removes 0 cards with 5 players
        tested_on: [classic]
        outcome: "deck_size: expected 35, found 32"
      - scenario: Classic removes 0 cards with 6 players
        tested_on: [classic]
        outcome: "deck_size: expected 35, found 32"
      - scenario: Classic removes 4 cards with 4 players
        tested_on: [classic]
        outcome: "deck_size: expected 31, found 28"
      - scenario: Classic removes 8 cards with 2 players
        tested_on: [classic]
        outcome: "deck_size: expected 27, found 24"
      - scenario: Classic removes 8 cards with 3 players
        tested_on: [classic]
        outcome: "deck_size: expected 27, found 24"
      - scenario: Recharged removes 0 plug and 0 socket plants with 5 players
        tested_on: [recharged]
        outcome: "deck_size: expected 35, found 32"
      - scenario: Recharged removes 0 plug and 0 socket plants with 6 players
        tested_on: [recharged]
        outcome: "deck_size: expected 35, found 32"
      - scenario: Recharged removes 1 plug and 3 socket plants with 4 players
        tested_on: [recharged]
        outcome: "deck_size: expected 31, found 28"
      - scenario: Recharged removes 1 plug and 5 socket plants with 2 players
        tested_on: [recharged]
        outcome: "deck_size: expected 29, found 26"
      - scenario: Recharged removes 2 plug and 6 socket plants with 3 players
        tested_on: [recharged]
        outcome: "deck_size: expected 27, found 24"
