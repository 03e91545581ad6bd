# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.
format: 1
accepted:
  city-demand:
    reason: It takes as much power to light a city as its demand, which is 1 unless more is printed.
    changes:
      - scenario: Money breaks a tie on cities powered
        tested_on: [recharged]
        outcome: "winners: expected [Bob], found [Ann]"
      - scenario: Players who are level on everything share the win (ruling 15)
        tested_on: [recharged]
        outcome: "winners: expected [Bob, Cy], found [Cy]"
