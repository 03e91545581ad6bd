# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.
format: 1
accepted:
  start-on-marked-city:
    reason: A player's first house must go in a marked city, and removes the marker.
    changes:
      - scenario: A first house goes anywhere in the zone, and pays its slot and no path (ruling 27)
        tested_on: [recharged]
        outcome: "`build Flensburg` is refused at item 1"
      - scenario: A first house may join an occupied city once the step opens a slot there (ruling 27)
        tested_on: [recharged]
        outcome: "`build Essen` is refused at item 1"
