# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.
format: 1
accepted:
  owned-lines:
    reason: The first player to build over a link owns it. A rival who builds over it pays its cost to the owner.
    changes:
      - scenario: A link is paid for each time it is used
        tested_on: [recharged]
        outcome: "money of Ann: expected 63, found 67"
