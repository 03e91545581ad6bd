# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.
format: 1
accepted:
  directors:
    reason: Whoever has most shares in a company makes its moves, with its money. Of those who are level, it is the one who is last in player order.
    changes:
      - scenario: A bid must beat the last one, and the highest bidder pays their bid
        tested_on: [recharged]
        outcome: "`pass` is refused at item 5"
      - scenario: A drawn plant lower than the discounted one leaves, and takes the token with it (rulebook example)
        tested_on: [recharged]
        outcome: "discount: expected null, found 20; market: expected [20, 24, 25, 26, 29, 30, 31, 32], found [20, 21, 24, 25, 26, 29, 30, 31]"
      - scenario: A phase 5 of Step 1 that draws the Step 3 card refills from the Step 1 column (ruling 11)
        tested_on: [recharged]
        outcome: "step: expected 3, found 1; fuel_market of coal: expected 14, found 10"
      - scenario: A phase 5 that draws the Step 3 card refills from the Step 2 column (ruling 10)
        tested_on: [recharged]
        outcome: "step: expected 3, found 2; fuel_market of coal: expected 15, found 10"
      - scenario: A player who has bought a plant neither bids nor offers again in that phase
        tested_on: [recharged]
        outcome: "`pass` is refused at item 4"
      - scenario: A player who leaves the bidding cannot come back to it, but may bid on the next plant
        tested_on: [recharged]
        outcome: "`bid 22` is refused at item 4"
      - scenario: A player who opts out does not bid in that phase
        tested_on: [recharged]
        outcome: "plants of Bob: expected [20], found []"
      - scenario: A refill takes the dearest empty space, and stops when the supply runs out
        tested_on: [recharged]
        outcome: "oil in main: expected [2, 8, 8], found [2, 8]; supply of oil: expected 0, found 1"
      - scenario: A round ends as usual with no plant left to remove (ruling 12)
        tested_on: [recharged]
        outcome: "round: expected 10, found 9"
      - scenario: A round of Step 1 ends with the highest plant going under the deck, and a draw
        tested_on: [recharged]
        outcome: "market: expected [20, 21, 24, 25, 26, 29, 30, 32], found [20, 21, 24, 25, 26, 29, 30, 31]; deck: expected [35, 36, 31], found [32, 35, 36]"
      - scenario: A round of Step 2 ends with the highest plant going under the deck, and a draw
        tested_on: [recharged]
        outcome: "market: expected [20, 21, 24, 25, 26, 29, 30, 32], found [20, 21, 24, 25, 26, 29, 30, 31]; deck: expected [35, 36, 31], found [32, 35, 36]"
      - scenario: A round of Step 3 ends with the lowest plant being replaced, and none going under the deck
        tested_on: [recharged]
        outcome: "market: expected [21, 24, 25, 26, 29, 32], found [20, 21, 24, 25, 26, 29]; deck: expected [35], found [32, 35]"
      - scenario: A round starts by working out the player order
        tested_on: [recharged]
        outcome: "order: expected [Bob, Cy, Ann], found [Bob, Cy, Ann, Northern Light, Southern Power]"
      - scenario: A sold plant is replaced at once, and the market stays in order
        tested_on: [recharged]
        outcome: "market: expected [20, 21, 22, 24, 26, 29, 30, 31], found [20, 21, 24, 25, 26, 29, 30, 31]; deck: expected [35], found [22, 35]"
      - scenario: After round 1, an auction phase does not change the player order
        tested_on: [recharged]
        outcome: "order: expected [Ann, Bob, Cy], found [Ann, Bob, Cy, Northern Light, Southern Power]"
      - scenario: After the auction phase the Step 3 card and the lowest plant leave, and Step 3 begins
        tested_on: [recharged]
        outcome: "`offer 24 24` is refused at item 3"
      - scenario: An outbid player may opt out instead of offering again
        tested_on: [recharged]
        outcome: "`pass` is refused at item 4"
      - scenario: An unsold discounted plant is replaced after the phase, even if others were sold
        tested_on: [recharged]
        outcome: "discount: expected null, found 20; market: expected [16, 24, 25, 26, 29, 30, 31, 32], found [20, 21, 24, 25, 26, 29, 30, 31]"
      - scenario: Building follows buying, bureaucracy follows building, and then a new round starts
        tested_on: [recharged]
        outcome: "`pass` is refused at item 4"
      - scenario: Buying another plant does not end the supply of uranium
        tested_on: [recharged]
        outcome: "`offer 40 40` is refused at item 3"
      - scenario: Cities are powered in player order (ruling 16)
        tested_on: [recharged]
        outcome: "waiting: expected [Bob, Ann, Cy], found [Bob, Ann, Cy, Northern Light, Southern Power]"
      - scenario: Five players refill the recharged market after round 1, short of coal (rulebook example)
        tested_on: [recharged]
        outcome: "fuel_market of coal: expected 18, found 14; fuel_market of oil: expected 20, found 16; garbage in main: expected [5, 5, 6, 6, 6, 7, 7, 7, 8, 8, 8], found [6, 6, 7, 7, 7, 8, 8, 8]; uranium in main: expected [10, 12, 14, 16], found [14, 16]"
      - scenario: Fuel is bought in reverse player order
        tested_on: [recharged]
        outcome: "turn: expected Cy, found Southern Power; waiting: expected [Cy, Ann, Bob], found [Southern Power, Northern Light, Cy, Ann, Bob]"
      - scenario: Houses are built in reverse player order
        tested_on: [recharged]
        outcome: "turn: expected Cy, found Southern Power; waiting: expected [Cy, Ann, Bob], found [Southern Power, Northern Light, Cy, Ann, Bob]"
      - scenario: If Step 2's draw is the Step 3 card, recharged refills from the Step 2 column (ruling 10)
        tested_on: [recharged]
        outcome: "fuel_market of coal: expected 15, found 10"
      - scenario: If nothing is sold, only the discounted plant leaves
        tested_on: [recharged]
        outcome: "market: expected [21, 24, 25, 26, 29, 30, 31, 32], found [20, 21, 24, 25, 26, 29, 30, 31]"
      - scenario: If phase 5 of Step 1 draws the Step 3 card, Step 2's replacement follows the two removals (ruling 11)
        tested_on: [recharged]
        outcome: "step: expected 3, found 1; market: expected [18, 24, 25, 26, 29, 30], found [20, 21, 24, 25, 26, 29, 30, 31]; deck: expected [22, 27, 31], found [step3, 27, 22, 18]"
      - scenario: In recharged, the Step 3 card drawn for Step 2 leaves phase 5 in Step 2 (ruling 10)
        tested_on: [recharged]
        outcome: "step: expected 3, found 2; market: expected [18, 24, 25, 26, 29, 30], found [24, 25, 26, 29, 30, 31]; deck: expected [22, 27, 31], found [18, 22, 27]"
      - scenario: Most cities go first, and the highest plant breaks a tie (rulebook example)
        tested_on: [recharged]
        outcome: "order: expected [Ann, Bob, Cy, Di], found [Ann, Bob, Cy, Di, Northern Light, Southern Power]"
      - scenario: Offers go in player order, but bids go clockwise by seat (ruling 1)
        tested_on: [recharged]
        outcome: "`pass` is refused at item 3"
      - scenario: Once a player has bought plant 39, uranium is never refilled, but other fuels are
        tested_on: [recharged]
        outcome: "`pass` is refused at item 3"
      - scenario: Once the deck is empty, each round of Step 3 shrinks the market (ruling 12)
        tested_on: [recharged]
        outcome: "market: expected [21], found [20, 21]"
      - scenario: Once the discounted plant is sold, a lower draw stays, and no plant is removed after the phase (ruling 6)
        tested_on: [recharged]
        outcome: "money of Cy: expected 59, found 60; discount: expected null, found 20; market: expected [16, 21, 24, 25, 26, 29, 30, 31], found [20, 21, 24, 25, 26, 29, 30, 31]"
      - scenario: Only the first lower draw leaves, and no plant is removed after the phase (ruling 6)
        tested_on: [recharged]
        outcome: "`pass` is refused at item 4"
      - scenario: The Step 3 card drawn for an unsold discounted plant starts Step 3 with phase 3 (ruling 8)
        tested_on: [recharged]
        outcome: "phase: expected resources, found auction; step: expected 3, found 2; market: expected [24, 25, 26, 29, 30, 31], found [20, 21, 24, 25, 26, 29, 30, 31]"
      - scenario: The Step 3 card drawn in an auction is the highest card, and cannot be offered (ruling 9)
        tested_on: [recharged]
        outcome: "market: expected [21, 24, 25, 26, 29, 30, 31, step3], found [20, 21, 24, 25, 26, 29, 30, 31]; available: expected [21, 24, 25, 26], found [20, 21, 24, 25]"
      - scenario: The Step 3 card drawn in phase 5 leaves with the lowest plant, unreplaced (ruling 10)
        tested_on: [recharged]
        outcome: "round: expected 6, found 5; step: expected 3, found 2; market: expected [21, 24, 25, 26, 29, 30], found [20, 21, 24, 25, 26, 29, 30, 31]; deck: expected [42, 31, 40], found [step3, 40, 42]"
      - scenario: The deck is shuffled as soon as the Step 3 card is drawn
        tested_on: [recharged]
        outcome: "deck: expected [46, 40, 42], found [step3, 40, 42, 46]"
      - scenario: The discount token stays with its plant while others are sold (ruling 6)
        tested_on: [recharged]
        outcome: "market: expected [20, 22, 24, 25, 26, 29, 30, 31], found [20, 21, 24, 25, 26, 29, 30, 31]"
      - scenario: The first player order is drawn by lot
        tested_on: [recharged]
        outcome: "order: expected [Cy, Ann, Bob], found [Cy, Ann, Bob, Northern Light, Southern Power]"
      - scenario: The order drawn by lot holds as round 1 starts
        tested_on: [recharged]
        outcome: "order: expected [Cy, Ann, Bob], found [Cy, Ann, Bob, Northern Light, Southern Power]"
      - scenario: The order is worked out again after the first auction phase
        tested_on: [recharged]
        outcome: "order: expected [Bob, Cy, Ann], found [Ann, Bob, Cy, Northern Light, Southern Power]"
      - scenario: The order is worked out again even if the first auction phase ends with a pass
        tested_on: [recharged]
        outcome: "order: expected [Bob, Ann, Cy], found [Ann, Bob, Cy, Northern Light, Southern Power]"
      - scenario: Tied players without a plant go last, and keep their order (ruling 29)
        tested_on: [recharged]
        outcome: "order: expected [Bob, Di, Ann, Cy], found [Bob, Di, Ann, Cy, Northern Light, Southern Power]"
      - scenario: Uranium is refilled as long as nobody has bought plant 39
        tested_on: [recharged]
        outcome: "fuel_market of uranium: expected 12, found 11"
      - scenario: With an empty market every player can only pass, and play goes on (ruling 12)
        tested_on: [recharged]
        outcome: "phase: expected resources, found auction"
      - scenario: With the Step 3 card in the market, the unsold discounted plant is replaced before the two removals (ruling 8)
        tested_on: [recharged]
        outcome: "phase: expected resources, found auction; step: expected 3, found 2; market: expected [24, 25, 26, 29, 30, 31], found [20, 21, 24, 25, 26, 29, 30, 31]; deck: expected [], found [step3, 16]"
  invest:
    reason: Buy the cheapest share in a company, which gets the money.
    changes:
      - scenario: A house that the player cannot pay for is refused
        tested_on: [recharged]
        outcome: "legal moves, leaving out those that agree: expected [], found [do invest]"
      - scenario: A player with 22 houses can build no more (ruling 28)
        tested_on: [recharged]
        outcome: "legal moves, leaving out those that agree: expected [], found [do invest]"
