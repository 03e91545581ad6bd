# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.
format: 1
accepted:
  house-levy:
    reason: Each house costs 2 more.
    changes:
      - scenario: Anna adds Düsseldorf and Köln for 36 in Step 2, on the classic map (rulebook example)
        tested_on: [classic]
        outcome: "cost of `build Düsseldorf`: expected 17, found 19; cost of `build Köln`: expected 21, found 23; money of Ann: expected 4, found 0"
      - scenario: Anna's and Bob's building costs in Step 1, on the classic map (rulebook example)
        tested_on: [classic]
        outcome: "cost of `build Duisburg`: expected 12, found 14; cost of `build Duisburg`: expected 10, found 12; cost of `build Dortmund`: expected 12, found 14; cost of `build Aachen`: expected 21, found 23"
