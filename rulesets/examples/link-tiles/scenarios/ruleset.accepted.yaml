# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.
format: 1
accepted:
  link-tiles:
    reason: At set-up, each link in play gets a random tile of 3, 6, 9, 12 or 15. That is its cost.
    changes:
      - scenario: A house takes the cheapest empty slot that the step opens (ruling 14)
        tested_on: [recharged]
        outcome: "cost of `build Dortmund`: expected 12, found 16; cost of `build Essen`: expected 21, found 27; cost of `build Osnabrück`: expected 27, found 32"
      - scenario: A house that the player cannot pay for is refused
        tested_on: [recharged]
        outcome: "legal moves, leaving out those that agree: expected [build Duisburg], found [do upgrade]; `build Düsseldorf` is refused for another reason at item 2"
      - scenario: A link is paid for each time it is used
        tested_on: [recharged]
        outcome: "money of Ann: expected 63, found 49"
      - scenario: A path may pass through a full city (ruling 13)
        tested_on: [recharged]
        outcome: "cost of `build Münster`: expected 16, found 25"
      - scenario: A path stays in the zone, even if a way outside it is cheaper (ruling 13)
        tested_on: [recharged]
        outcome: "cost of `build Fulda`: expected 42, found 22"
      - scenario: An empty city still costs 10 in Step 2 (ruling 14)
        tested_on: [recharged]
        outcome: "money of Ann: expected 89, found 86"
      - scenario: Anna adds Düsseldorf and Köln for 36 in Step 2, on the recharged map (rulebook example)
        tested_on: [recharged]
        outcome: "cost of `build Düsseldorf`: expected 17, found 21; cost of `build Köln`: expected 21, found 27; `build Köln` is refused at item 3"
      - scenario: Anna's and Bob's building costs in Step 1, on the recharged map (rulebook example)
        tested_on: [recharged]
        outcome: "cost of `build Duisburg`: expected 12, found 19; cost of `build Duisburg`: expected 10, found 13; cost of `build Dortmund`: expected 12, found 16; cost of `build Aachen`: expected 21, found 25"
  upgrade:
    reason: Pay 3 to swap the tile on a link at one of your cities for one that is 6 lower. It stays so for everybody.
    changes:
      - scenario: A player with 22 houses can build no more (ruling 28)
        tested_on: [recharged]
        outcome: "legal moves, leaving out those that agree: expected [], found [do upgrade]"
