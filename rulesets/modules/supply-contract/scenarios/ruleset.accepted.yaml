# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.
format: 1
accepted:
  cards:
    reason: The deck holds the new card too.
    changes:
      - scenario: Classic removes 0 cards with 5 players
        tested_on: [classic]
        outcome: "deck_size: expected 35, found 36"
      - scenario: Classic removes 0 cards with 6 players
        tested_on: [classic]
        outcome: "deck_size: expected 35, found 36"
      - scenario: Classic removes 4 cards with 4 players
        tested_on: [classic]
        outcome: "deck_size: expected 31, found 32"
      - scenario: Classic removes 8 cards with 2 players
        tested_on: [classic]
        outcome: "deck_size: expected 27, found 28"
      - scenario: Classic removes 8 cards with 3 players
        tested_on: [classic]
        outcome: "deck_size: expected 27, found 28"
      - scenario: The classic deck is shuffled after a random removal, with 13 on top and the Step 3 card last
        tested_on: [classic]
        outcome: a rule fails at the start
