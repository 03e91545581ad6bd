# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.
format: 1
accepted:
  step-1-ban:
    reason: In Step 1, a garbage or uranium plant in the current market is replaced at once. Plants 6, 11 and 14 leave the game, and any other goes under the deck. If no card could end this, the market stays short.
    changes:
      - scenario: A drawn plant lower than the discounted one leaves, and takes the token with it (rulebook example)
        tested_on: [recharged]
        outcome: "market: expected [20, 24, 25, 26, 29, 30, 31, 32], found [20, 25, 26, 29, 30, 31, 32, 35]"
      - scenario: A round of Step 1 ends with the highest plant going under the deck, and a draw
        tested_on: [classic, recharged]
        outcome: "market: expected [20, 21, 24, 25, 26, 29, 30, 32], found [20, 21, 25, 26, 29, 30, 32, 35]; deck: expected [35, 36, 31], found [36, 31, 24]"
      - scenario: A sold plant is replaced at once, and the market stays in order
        tested_on: [classic, recharged]
        outcome: "market: expected [20, 21, 22, 24, 26, 29, 30, 31], found [20, 21, 22, 26, 29, 30, 31, 35]; deck: expected [35], found [24]"
      - scenario: An unsold discounted plant is replaced after the phase, even if others were sold
        tested_on: [recharged]
        outcome: "market: expected [16, 24, 25, 26, 29, 30, 31, 32], found [20, 25, 26, 29, 30, 31, 32, 35]"
      - scenario: Classic removes 0 cards with 5 players
        tested_on: [classic]
        outcome: "deck_size: expected 35, found 34"
      - scenario: Classic removes 0 cards with 6 players
        tested_on: [classic]
        outcome: "deck_size: expected 35, found 34"
      - scenario: Classic removes 4 cards with 4 players
        tested_on: [classic]
        outcome: "deck_size: expected 31, found 30"
      - scenario: Classic removes 8 cards with 2 players
        tested_on: [classic]
        outcome: "deck_size: expected 27, found 26"
      - scenario: Classic removes 8 cards with 3 players
        tested_on: [classic]
        outcome: "deck_size: expected 27, found 26"
      - scenario: If an auction of Step 1 draws the Step 3 card, Step 2's replacement comes before the two removals (ruling 11)
        tested_on: [classic, recharged]
        outcome: a rule fails at item 1
      - scenario: If no plant is sold, the lowest is replaced
        tested_on: [classic]
        outcome: "market: expected [21, 24, 25, 26, 29, 30, 31, 32], found [21, 25, 26, 29, 30, 31, 32, 35]"
      - scenario: If nothing is sold, only the discounted plant leaves
        tested_on: [recharged]
        outcome: "market: expected [21, 24, 25, 26, 29, 30, 31, 32], found [21, 25, 26, 29, 30, 31, 32, 35]"
      - scenario: If phase 5 of Step 1 draws the Step 3 card, Step 2's replacement follows the two removals (ruling 11)
        tested_on: [classic, recharged]
        outcome: "step: expected 3, found 2; market: expected [18, 24, 25, 26, 29, 30], found [21, 22, 25, 26, 27, 29, 30, 31]; deck: expected [22, 27, 31], found [step3, 24]"
      - scenario: Once the discounted plant is sold, a lower draw stays, and no plant is removed after the phase (ruling 6)
        tested_on: [recharged]
        outcome: "market: expected [16, 21, 24, 25, 26, 29, 30, 31], found [16, 21, 25, 26, 29, 30, 31, 32]"
      - scenario: One sale in the round keeps the lowest plant in the market
        tested_on: [classic]
        outcome: "market: expected [20, 24, 25, 26, 29, 30, 31, 32], found [20, 25, 26, 29, 30, 31, 32, 35]"
      - scenario: Only the first lower draw leaves, and no plant is removed after the phase (ruling 6)
        tested_on: [recharged]
        outcome: "market: expected [16, 20, 24, 25, 26, 29, 30, 31], found [16, 20, 25, 26, 29, 30, 31, 32]; deck: expected [32], found [24]"
      - scenario: Plant 13 is the first card drawn
        tested_on: [classic]
        outcome: "market: expected [3, 5, 6, 7, 8, 9, 10, 13], found [3, 5, 7, 8, 9, 10, 13, 19]"
      - scenario: Recharged has no minimum rule
        tested_on: [recharged]
        outcome: "market: expected [5, 21, 24, 25, 26, 29, 30, 31], found [5, 21, 25, 26, 29, 30, 31, 32]"
      - scenario: Recharged removes 0 plug and 0 socket plants with 5 players
        tested_on: [recharged]
        outcome: "deck_size: expected 35, found 34"
      - scenario: Recharged removes 0 plug and 0 socket plants with 6 players
        tested_on: [recharged]
        outcome: "deck_size: expected 35, found 34"
      - scenario: Recharged removes 1 plug and 3 socket plants with 4 players
        tested_on: [recharged]
        outcome: "deck_size: expected 31, found 30"
      - scenario: Recharged removes 1 plug and 5 socket plants with 2 players
        tested_on: [recharged]
        outcome: "deck_size: expected 29, found 28"
      - scenario: Recharged removes 2 plug and 6 socket plants with 3 players
        tested_on: [recharged]
        outcome: "deck_size: expected 27, found 26"
      - scenario: The Trust takes the fourth plant, not one of the future market, and it is replaced (ruling 23)
        tested_on: [recharged]
        outcome: "market: expected [20, 21, 24, 26, 29, 30, 31, 32], found [20, 21, 26, 29, 30, 31, 32, 35]"
      - scenario: The buyer pays, and the replacement is drawn, before the scrap (ruling 4)
        tested_on: [classic, recharged]
        outcome: "market: expected [21, 24, 25, 26, 29, 30, 31, 32], found [21, 25, 26, 29, 30, 31, 32, 35]"
      - scenario: The classic market opens with plants 3 to 10
        tested_on: [classic]
        outcome: "market: expected [3, 4, 5, 6, 7, 8, 9, 10], found [3, 4, 5, 7, 8, 9, 10, 13]"
      - scenario: The discount token stays with its plant while others are sold (ruling 6)
        tested_on: [recharged]
        outcome: "market: expected [20, 22, 24, 25, 26, 29, 30, 31], found [20, 22, 25, 26, 29, 30, 31, 32]"
      - scenario: The minimum rule applies after every draw, until it holds (ruling 7)
        tested_on: [classic]
        outcome: "market: expected [7, 21, 24, 25, 26, 29, 30, 31], found [7, 21, 25, 26, 29, 30, 31, 32]; deck: expected [32], found [24]"
  bury-twice:
    reason: In Step 2, the highest plant goes under the deck twice a round, unless the first draw is the Step 3 card.
    changes:
      - scenario: A round of Step 2 ends with the highest plant going under the deck, and a draw
        tested_on: [classic, recharged]
        outcome: "market: expected [20, 21, 24, 25, 26, 29, 30, 32], found [20, 21, 24, 25, 26, 29, 30, 35]; deck: expected [35, 36, 31], found [36, 31, 32]"
