# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.
format: 1
accepted:
  second-plant:
    reason: From round 2, a player may buy up to two plants in an auction phase.
    changes:
      - scenario: A player who has bought a plant neither bids nor offers again in that phase
        tested_on: [recharged]
        outcome: "waiting: expected [Ann, Cy], found [Ann, Bob, Cy]; `pass` is refused at item 7"
      - scenario: A player who leaves the bidding cannot come back to it, but may bid on the next plant
        tested_on: [recharged]
        outcome: "turn: expected Ann, found Cy"
      - scenario: A third plant needs no scrap
        tested_on: [recharged]
        outcome: "`scrap 3` is refused for another reason at item 2"
      - scenario: After the auction phase the Step 3 card and the lowest plant leave, and Step 3 begins
        tested_on: [recharged]
        outcome: "`offer 24 24` is refused at item 3"
      - scenario: Buying another plant does not end the supply of uranium
        tested_on: [recharged]
        outcome: "`offer 40 40` is refused at item 3"
      - scenario: If an auction of Step 1 draws the Step 3 card, Step 2's replacement comes before the two removals (ruling 11)
        tested_on: [recharged]
        outcome: "phase: expected resources, found auction; step: expected 3, found 1; market: expected [24, 25, 26, 29, 30, 31], found [21, 24, 25, 26, 29, 30, 31, step3]; deck: expected [22, 27], found [18, 22, 27]"
      - scenario: Offers go in player order, but bids go clockwise by seat (ruling 1)
        tested_on: [recharged]
        outcome: "turn: expected Ann, found Bob"
      - scenario: Once a player has bought plant 39, uranium is never refilled, but other fuels are
        tested_on: [recharged]
        outcome: "`pass` is refused at item 2"
