# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.
format: 1
accepted:
  planned-market:
    reason: The bureaucracy phase starts with the fewest draws, or more to fill the market. Then the lowest plants leave until the market is down to its size.
    changes:
      - scenario: In classic, the Step 3 card drawn for Step 2 puts phase 5 in Step 3 (ruling 10)
        tested_on: [classic]
        outcome: "market: expected [24, 25, 26, 29, 30, 31], found [26, 29, 30, 31]"
      - scenario: Step 2 begins only once
        tested_on: [classic, recharged]
        outcome: "market: expected [20, 21, 24, 25, 26, 29, 30, 31], found [31, 32]"
      - scenario: When Step 2 begins, the lowest plant is replaced
        tested_on: [classic, recharged]
        outcome: "market: expected [18, 21, 24, 25, 26, 29, 30, 31], found [30, 31]; deck: expected [22, 27], found [27]"
