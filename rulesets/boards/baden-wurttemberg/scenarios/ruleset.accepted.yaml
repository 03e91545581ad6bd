# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.
format: 1
accepted:
  round:
    reason: The player order follows the auction.
    changes:
      - scenario: A round starts by working out the player order
        tested_on: [classic, recharged]
        outcome: "order: expected [Bob, Cy, Ann], found [Ann, Bob, Cy]"
      - scenario: After round 1, an auction phase does not change the player order
        tested_on: [classic, recharged]
        outcome: "order: expected [Ann, Bob, Cy], found [Bob, Ann, Cy]"
