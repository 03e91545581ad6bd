# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.
format: 1
accepted:
  owners:
    reason: The Automaton takes part as one player more.
    changes:
      - scenario: A phase 5 of Step 1 that draws the Step 3 card refills from the Step 1 column (ruling 11)
        tested_on: [classic]
        outcome: "fuel_market of coal: expected 14, found 15"
      - scenario: A phase 5 that draws the Step 3 card refills from the Step 2 column (ruling 10)
        tested_on: [classic]
        outcome: "fuel_market of coal: expected 15, found 16"
      - scenario: A player who has bought a plant neither bids nor offers again in that phase
        tested_on: [classic]
        outcome: "waiting: expected [Ann, Cy], found [Ann, Bob, Cy, Automaton]; `offer 21 21` is refused at item 6"
      - scenario: A round starts by working out the player order
        tested_on: [classic]
        outcome: "order: expected [Bob, Cy, Ann], found [Bob, Cy, Ann, Automaton]"
      - scenario: After round 1, an auction phase does not change the player order
        tested_on: [classic]
        outcome: "order: expected [Ann, Bob, Cy], found [Ann, Bob, Cy, Automaton]"
      - scenario: Cities are powered in player order (ruling 16)
        tested_on: [classic]
        outcome: "waiting: expected [Bob, Ann, Cy], found [Bob, Ann, Cy, Automaton]"
      - scenario: Classic Step 2 takes 10 cities with 2 players
        tested_on: [classic]
        outcome: "step_2_cities: expected 10, found 7"
      - scenario: Classic removes 4 cards with 4 players
        tested_on: [classic]
        outcome: "cards_removed: expected 4, found 0; deck_size: expected 31, found 35"
      - scenario: Classic removes 8 cards with 3 players
        tested_on: [classic]
        outcome: "cards_removed: expected 8, found 4; deck_size: expected 27, found 31"
      - scenario: Five players refill the classic market after round 1, short of coal (rulebook example)
        tested_on: [classic]
        outcome: "fuel_market of oil: expected 20, found 21"
      - scenario: If Step 2's draw is the Step 3 card, classic refills from the Step 3 column (ruling 10)
        tested_on: [classic]
        outcome: "fuel_market of coal: expected 13, found 14"
      - scenario: Most cities go first, and the highest plant breaks a tie (rulebook example)
        tested_on: [classic]
        outcome: "order: expected [Ann, Bob, Cy, Di], found [Ann, Bob, Cy, Di, Automaton]"
      - scenario: Step 2 takes 7 cities with 5 players
        tested_on: [classic]
        outcome: "step_2_cities: expected 7, found 6"
      - scenario: The classic deck is shuffled after a random removal, with 13 on top and the Step 3 card last
        tested_on: [classic]
        outcome: a rule fails at the start
      - scenario: The classic end takes 21 cities with 2 players
        tested_on: [classic]
        outcome: "end_cities: expected 21, found 17"
      - scenario: The end takes 15 cities with 5 players
        tested_on: [classic]
        outcome: "end_cities: expected 15, found 14"
      - scenario: The first player order is drawn by lot
        tested_on: [classic]
        outcome: a rule fails at the start
      - scenario: The order drawn by lot holds as round 1 starts
        tested_on: [classic]
        outcome: "order: expected [Cy, Ann, Bob], found [Cy, Ann, Bob, Automaton]"
      - scenario: The order is worked out again after the first auction phase
        tested_on: [classic]
        outcome: "order: expected [Bob, Cy, Ann], found [Ann, Bob, Cy, Automaton]"
      - scenario: The order is worked out again even if the first auction phase ends with a pass
        tested_on: [classic]
        outcome: "order: expected [Bob, Ann, Cy], found [Bob, Automaton, Ann, Cy]"
      - scenario: The refill for 3 players in Step 3
        tested_on: [classic]
        outcome: "refill of coal of main: expected 3, found 4; refill of oil of main: expected 4, found 5; refill of garbage of main: expected 3, found 4; refill of uranium of main: expected 1, found 2"
      - scenario: The zone has 3 regions with 3 players
        tested_on: [classic]
        outcome: "regions_in_play: expected 3, found 4"
      - scenario: The zone has 4 regions with 4 players
        tested_on: [classic]
        outcome: "regions_in_play: expected 4, found 5"
      - scenario: Tied players without a plant go last, and keep their order (ruling 29)
        tested_on: [classic]
        outcome: "order: expected [Bob, Di, Ann, Cy], found [Bob, Di, Ann, Cy, Automaton]"
      - scenario: With two players, classic allows four plants
        tested_on: [classic]
        outcome: "`scrap 3` is played at item 2"
  automaton-bids:
    reason: The Automaton bids for a plant that it wants, as far as its bidding tile says.
    changes:
      - scenario: A player who leaves the bidding cannot come back to it, but may bid on the next plant
        tested_on: [classic]
        outcome: "`bid 22` is refused at item 4"
      - scenario: A player who opts out does not bid in that phase
        tested_on: [classic]
        outcome: "plants of Bob: expected [20], found []"
      - scenario: A sold plant is replaced at once, and the market stays in order
        tested_on: [classic]
        outcome: "market: expected [20, 21, 22, 24, 26, 29, 30, 31], found [20, 21, 24, 25, 26, 29, 30, 31]; deck: expected [35], found [22, 35]"
      - scenario: An outbid player may opt out instead of offering again
        tested_on: [classic]
        outcome: "`pass` is refused at item 5"
      - scenario: Offers go in player order, but bids go clockwise by seat (ruling 1)
        tested_on: [classic]
        outcome: "plants of Bob: expected [20], found []; turn: expected Ann, found Bob"
      - scenario: The Step 3 card drawn in an auction is the highest card, and cannot be offered (ruling 9)
        tested_on: [classic]
        outcome: "market: expected [21, 24, 25, 26, 29, 30, 31, step3], found [20, 21, 24, 25, 26, 29, 30, 31]; available: expected [21, 24, 25, 26], found [20, 21, 24, 25]"
      - scenario: The deck is shuffled as soon as the Step 3 card is drawn
        tested_on: [classic]
        outcome: "deck: expected [46, 40, 42], found [step3, 40, 42, 46]"
      - scenario: The minimum rule never removes the Step 3 card (ruling 7)
        tested_on: [classic]
        outcome: "market: expected [step3], found [20]; deck: expected [5], found [step3, 5]"
  automaton-wants:
    reason: The Automaton wants a plant while it can power at most two cities more than it has, if that plant powers more than the one it would scrap, its weakest. It offers the strongest such plant that it can pay for.
    changes:
      - scenario: After the auction phase the Step 3 card and the lowest plant leave, and Step 3 begins
        tested_on: [classic]
        outcome: "`offer 24 24` is refused at item 3"
      - scenario: One sale in the round keeps the lowest plant in the market
        tested_on: [classic]
        outcome: "`pass` is refused at item 4"
      - scenario: Plant 13 is the first card drawn
        tested_on: [classic]
        outcome: "market: expected [3, 5, 6, 7, 8, 9, 10, 13], found [3, 4, 5, 6, 7, 8, 9, 10]"
