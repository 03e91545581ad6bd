# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.
format: 1
accepted:
  round:
    reason: The trade phase follows the auction.
    changes:
      - scenario: After the auction phase the Step 3 card and the lowest plant leave, and Step 3 begins
        tested_on: [recharged]
        outcome: "phase: expected resources, found trade"
      - scenario: If an auction of Step 1 draws the Step 3 card, Step 2's replacement comes before the two removals (ruling 11)
        tested_on: [recharged]
        outcome: "phase: expected resources, found trade"
      - scenario: The Step 3 card drawn for an unsold discounted plant starts Step 3 with phase 3 (ruling 8)
        tested_on: [recharged]
        outcome: "phase: expected resources, found trade"
      - scenario: With an empty market every player can only pass, and play goes on (ruling 12)
        tested_on: [recharged]
        outcome: "phase: expected resources, found trade"
      - scenario: With the Step 3 card in the market, the unsold discounted plant is replaced before the two removals (ruling 8)
        tested_on: [recharged]
        outcome: "phase: expected resources, found trade"
