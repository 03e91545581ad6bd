# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.
format: 1
accepted:
  steps:
    reason: "It follows from manhattan's `steps`."
    changes:
      - scenario: A round ends as usual with no plant left to remove (ruling 12)
        tested_on: [classic, recharged]
        outcome: the start is impossible here
      - scenario: An empty deck replaces nothing (ruling 12)
        tested_on: [classic, recharged]
        outcome: the start is impossible here
      - scenario: In Step 2 only the four lowest plants can be offered
        tested_on: [classic, recharged]
        outcome: the start is impossible here
      - scenario: In Step 3 all six plants can be offered
        tested_on: [classic, recharged]
        outcome: the start is impossible here
      - scenario: Step 2 begins only once
        tested_on: [classic, recharged]
        outcome: the start is impossible here
      - scenario: Step 2 never starts after Step 3 (ruling 11)
        tested_on: [classic, recharged]
        outcome: the start is impossible here
      - scenario: The Step 3 card drawn in an auction is the highest card, and cannot be offered (ruling 9)
        tested_on: [classic, recharged]
        outcome: the start is impossible here
      - scenario: The discount token is placed in Step 3 too (ruling 6)
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: The minimum rule never removes the Step 3 card (ruling 7)
        tested_on: [classic]
        outcome: the start is impossible here
      - scenario: The minimum rule takes the deck's last card too (ruling 7)
        tested_on: [classic]
        outcome: the start is impossible here
      - scenario: The refill for 3 players in Step 3
        tested_on: [classic, recharged]
        outcome: the start is impossible here
      - scenario: With an empty market every player can only pass, and play goes on (ruling 12)
        tested_on: [classic, recharged]
        outcome: the start is impossible here
      - scenario: With three players, a 17th city ends the game (rulebook example)
        tested_on: [recharged]
        outcome: the start is impossible here
  market-stages:
    reason: Each round ends with the two highest plants going to the side pile in stage 1, or the highest under the deck in stage 2. The market is filled up, and an empty deck ends the stage. In stage 3 the lowest plant leaves instead.
    changes:
      - scenario: With no plant in the market to go under the deck, none is drawn
        tested_on: [classic, recharged]
        outcome: "market: expected [], found [32, 35, 36]; deck: expected [32, 35, 36], found []"
