# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.
format: 1
accepted:
  fast-bid-offer:
    reason: An offer names only the plant, at its least bid. Then all who are still in the phase bid in secret.
    changes:
      - scenario: A bid must beat the last one, and the highest bidder pays their bid
        tested_on: [classic]
        outcome: "`bid 21` is refused at item 3"
      - scenario: A bidder who can only pass is still asked (ruling 3)
        tested_on: [classic]
        outcome: "turn: expected Bob, found Ann; legal moves: expected [pass], found [choose 20, choose 21, choose 22, choose 23, choose 24, choose 25, choose 26, choose 27, choose 28, choose 29, choose 30, choose 31, choose 32, choose 33, choose 34, choose 35, choose 36, choose 37, choose 38, choose 39, choose 40, choose 41, choose 42, choose 43, choose 44, choose 45, choose 46, choose 47, choose 48, choose 49, choose 50, choose 51, choose 52, choose 53, choose 54, choose 55, choose 56, choose 57, choose 58, choose 59, choose 60]"
      - scenario: A player who has bought a plant neither bids nor offers again in that phase
        tested_on: [classic]
        outcome: "`bid 21` is refused at item 2"
      - scenario: A player who leaves the bidding cannot come back to it, but may bid on the next plant
        tested_on: [classic]
        outcome: "`pass` is refused at item 2"
      - scenario: A player who opts out does not bid in that phase
        tested_on: [classic]
        outcome: "`pass` is refused at item 3"
      - scenario: A sold plant is replaced at once, and the market stays in order
        tested_on: [classic]
        outcome: "`pass` is refused at item 2"
      - scenario: After the auction phase the Step 3 card and the lowest plant leave, and Step 3 begins
        tested_on: [classic]
        outcome: "`pass` is refused at item 2"
      - scenario: An offer starts at the plant's number or higher
        tested_on: [classic]
        outcome: "`offer 21 30` is refused at item 2"
      - scenario: An outbid player may opt out instead of offering again
        tested_on: [classic]
        outcome: "`pass` is refused at item 2"
      - scenario: Nobody offers or bids more than they hold (ruling 2)
        tested_on: [classic]
        outcome: "`offer 20 22` is refused at item 2"
      - scenario: Offers go in player order, but bids go clockwise by seat (ruling 1)
        tested_on: [classic]
        outcome: "`pass` is refused at item 2"
      - scenario: One sale in the round keeps the lowest plant in the market
        tested_on: [classic]
        outcome: "`pass` is refused at item 2"
      - scenario: Plant 5 can be chosen from the row 3 to 6 (rulebook example)
        tested_on: [classic]
        outcome: "turn: expected Bob, found Ann"
      - scenario: The Step 3 card drawn in an auction is the highest card, and cannot be offered (ruling 9)
        tested_on: [classic]
        outcome: "`pass` is refused at item 2"
      - scenario: The deck is shuffled as soon as the Step 3 card is drawn
        tested_on: [classic]
        outcome: "`pass` is refused at item 2"
      - scenario: The minimum rule never removes the Step 3 card (ruling 7)
        tested_on: [classic]
        outcome: "`pass` is refused at item 2"
      - scenario: With one rival left, an offer may start above the minimum
        tested_on: [classic]
        outcome: "`offer 20 22` is refused at item 1"
