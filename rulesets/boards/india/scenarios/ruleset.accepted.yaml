# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.
format: 1
accepted:
  poor-garbage:
    reason: A garbage plant burns one token more than printed, but stores no more than usual.
    changes:
      - scenario: What each garbage plant burns and powers
        tested_on: [classic, recharged]
        outcome: "fuel_needed of Ann of 6: expected 1, found 2; fuel_needed of Ann of 14: expected 2, found 3; fuel_needed of Ann of 19: expected 2, found 3; fuel_needed of Bob of 24: expected 2, found 3; 2 more (48b0f604)"
  duty-to-power:
    reason: A player must power as many of their cities as their plants and fuel allow.
    changes:
      - scenario: A player need not power their cities, and keeps the fuel
        tested_on: [classic, recharged]
        outcome: "`pass` is refused at item 1"
