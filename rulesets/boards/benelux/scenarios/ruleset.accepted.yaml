# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.
format: 1
accepted:
  lowest-plant-leaves:
    reason: In Steps 1 and 2 as well, each round ends with the lowest plant being replaced. If that turns up the Step 3 card, no plant goes under the deck.
    changes:
      - scenario: A round of Step 1 ends with the highest plant going under the deck, and a draw
        tested_on: [classic, recharged]
        outcome: "market: expected [20, 21, 24, 25, 26, 29, 30, 32], found [21, 24, 25, 26, 29, 30, 31, 35]; deck: expected [35, 36, 31], found [36, 32]"
      - scenario: A round of Step 2 ends with the highest plant going under the deck, and a draw
        tested_on: [classic, recharged]
        outcome: "market: expected [20, 21, 24, 25, 26, 29, 30, 32], found [21, 24, 25, 26, 29, 30, 31, 35]; deck: expected [35, 36, 31], found [36, 32]"
      - scenario: If phase 5 of Step 1 draws the Step 3 card, Step 2's replacement follows the two removals (ruling 11)
        tested_on: [classic, recharged]
        outcome: a rule fails at item 1
      - scenario: In recharged, the Step 3 card drawn for Step 2 leaves phase 5 in Step 2 (ruling 10)
        tested_on: [recharged]
        outcome: "market: expected [18, 24, 25, 26, 29, 30], found [18, 22, 25, 26, 29, 30]; deck: expected [22, 27, 31], found [27, 31]"
      - scenario: The Step 3 card drawn in phase 5 leaves with the lowest plant, unreplaced (ruling 10)
        tested_on: [classic, recharged]
        outcome: a rule fails at item 1
      - scenario: With no plant in the market to go under the deck, none is drawn
        tested_on: [classic, recharged]
        outcome: "market: expected [], found [35]; deck: expected [32, 35, 36], found [36, 32]"
