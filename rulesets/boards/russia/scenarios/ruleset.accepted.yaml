# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.
format: 1
accepted:
  first-to-opt-out:
    reason: Each round's first opt-out from the auctions costs the market its lowest plant, which is replaced.
    changes:
      - scenario: A player who opts out does not bid in that phase
        tested_on: [classic, recharged]
        outcome: "`offer 20 20` is refused at item 2"
      - scenario: One sale in the round keeps the lowest plant in the market
        tested_on: [classic]
        outcome: "market: expected [20, 24, 25, 26, 29, 30, 31, 32], found [24, 25, 26, 29, 30, 31, 32, 35]"
      - scenario: The Trust takes its plant when the first player opts out, and not again that round (ruling 23)
        tested_on: [recharged]
        outcome: "`offer 20 20` is refused at item 3"
      - scenario: The Trust takes the fourth plant, not one of the future market, and it is replaced (ruling 23)
        tested_on: [recharged]
        outcome: "plants of Trust: expected [25], found [26]; market: expected [20, 21, 24, 26, 29, 30, 31, 32], found [21, 24, 25, 29, 30, 31, 32, 35]"
      - scenario: With three higher plants, the Trust takes none (ruling 23)
        tested_on: [recharged]
        outcome: "market: expected [20, 21, 24, 25], found [21, 24, 25]"
      - scenario: With three plants, the Trust gives up its lowest for a higher one (ruling 23)
        tested_on: [recharged]
        outcome: "market: expected [20, 21], found [21]"
