# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.
format: 1
accepted:
  steps:
    reason: There is only one step, and these scenarios start in a later one.
    changes:
      - scenario: A first house may join an occupied city once the step opens a slot there (ruling 27)
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: A house on a 15 slot brings no Trust house (ruling 25)
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: A house takes the cheapest empty slot that the step opens (ruling 14)
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: A player can build a 22nd house (ruling 28)
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: A player has one house in a city at most
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: A round ends as usual with no plant left to remove (ruling 12)
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: A round of Step 2 ends with the highest plant going under the deck, and a draw
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: An empty city still costs 10 in Step 2 (ruling 14)
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: An empty deck replaces nothing (ruling 12)
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: Anna adds Düsseldorf and Köln for 36 in Step 2, on the recharged map (rulebook example)
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: In Step 2 a city takes two houses
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: In Step 2 only the four lowest plants can be offered
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: In Step 3 a city takes three houses
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: In Step 3 all six plants can be offered
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: In Step 3 the Trust takes the highest plant of the whole market (ruling 23)
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: Step 2 begins only once
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: Step 2 never starts after Step 3 (ruling 11)
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: The Step 3 card drawn in an auction is the highest card, and cannot be offered (ruling 9)
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: The Trust cannot win
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: The discount token is placed in Step 3 too (ruling 6)
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: The refill for 3 players in Step 3
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: With an empty market every player can only pass, and play goes on (ruling 12)
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: With three players, a 17th city ends the game (rulebook example)
        tested_on: [recharged]
        outcome: the start is impossible here
