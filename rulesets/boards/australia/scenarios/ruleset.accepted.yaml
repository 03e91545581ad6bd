# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.
format: 1
accepted:
  uranium-sales:
    reason: After income, and at the game's end, owners of mines may sell in reverse player order. Each gets their total output times the price of the dearest empty space. Then a token for each mine goes on the export market.
    changes:
      - scenario: Five players refill the classic market after round 1, short of coal (rulebook example)
        tested_on: [classic]
        outcome: the start is impossible here
      - scenario: Five players refill the recharged market after round 1, short of coal (rulebook example)
        tested_on: [recharged]
        outcome: the start is impossible here
      - scenario: Uranium has one space at each price from 1 to 8, and at 10, 12, 14 and 16
        tested_on: [classic, recharged]
        outcome: the start is impossible here
  dearer-in-step-3:
    reason: In Step 3 the fuel spaces 1 and 2 close, 9 and 10 open, and the tokens move up to the dear end.
    changes:
      - scenario: Coal opens from 1, oil from 3 and uranium from 14
        tested_on: [classic, recharged]
        outcome: "fuel_market of uranium: expected 2, found 0; supply of uranium: expected 10, found 12"
  mines:
    reason: The plant limit ignores a mine, which powers nothing.
    changes:
      - scenario: What each uranium plant burns and powers
        tested_on: [classic, recharged]
        outcome: "legal moves, leaving out those that agree: expected [run 11, run 23], found []; legal moves, leaving out those that agree: expected [run 28, run 34, run 39], found []"
