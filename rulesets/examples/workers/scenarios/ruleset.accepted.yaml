# What this ruleset changes on purpose. `gridrules test --accept` writes it, and keeps your reasons.
format: 1
accepted:
  crews:
    reason: A plant without a worker cannot run.
    changes:
      - scenario: A plant may be run even if it powers nothing more (ruling 16)
        tested_on: [recharged]
        outcome: "`run 13` is refused at item 1"
      - scenario: A plant runs once a round, however much it stores (ruling 16)
        tested_on: [recharged]
        outcome: "`run 4` is refused at item 1"
      - scenario: A player is paid for all that the plants they ran can power (ruling 16)
        tested_on: [recharged]
        outcome: "`run 13` is refused at item 1"
      - scenario: At the end each player counts the most they can power, and nothing is burnt or paid (ruling 15)
        tested_on: [recharged]
        outcome: "powered of Ann: expected 6, found 0"
      - scenario: Burnt fuel goes to the supply, not the market
        tested_on: [recharged]
        outcome: "`run 3` is refused at item 1"
      - scenario: In recharged, cities do not break a tie on money (ruling 15)
        tested_on: [recharged]
        outcome: "winners: expected [Ann, Bob], found [Cy, Di]"
      - scenario: Money breaks a tie on cities powered
        tested_on: [recharged]
        outcome: "winners: expected [Bob], found [Cy, Di]"
      - scenario: Plant 33 powers four cities without fuel (rulebook example)
        tested_on: [recharged]
        outcome: "powered of Ann: expected 4, found 0"
      - scenario: Plant 5 runs on two coal, two oil or one of each (rulebook example)
        tested_on: [recharged]
        outcome: "legal moves, leaving out those that agree: expected [run 5 coal coal, run 5 coal oil, run 5 oil oil], found []; `run 5 coal oil` is refused at item 2"
      - scenario: Players who are level on everything share the win (ruling 15)
        tested_on: [recharged]
        outcome: "winners: expected [Bob, Cy], found [Ann, Di]"
      - scenario: Power for seven cities pays 73 in a network of six (rulebook example)
        tested_on: [recharged]
        outcome: "`run 7` is refused at item 1"
      - scenario: The player who can power the most cities wins, not the one who has the most
        tested_on: [recharged]
        outcome: "powered of Ann: expected 1, found 0; powered of Bob: expected 2, found 0; winners: expected [Bob], found [Ann]"
      - scenario: What each coal plant burns and powers
        tested_on: [recharged]
        outcome: "legal moves, leaving out those that agree: expected [run 10, run 4, run 8], found []; legal moves, leaving out those that agree: expected [run 15, run 20, run 25], found []; legal moves, leaving out those that agree: expected [run 31, run 36, run 42], found []"
      - scenario: What each fuel-free plant burns and powers
        tested_on: [recharged]
        outcome: "legal moves, leaving out those that agree: expected [run 13, run 18, run 22], found []; legal moves, leaving out those that agree: expected [run 27, run 33, run 37], found []; legal moves, leaving out those that agree: expected [run 44, run 50], found []"
      - scenario: What each garbage plant burns and powers
        tested_on: [recharged]
        outcome: "legal moves, leaving out those that agree: expected [run 14, run 19, run 6], found []; legal moves, leaving out those that agree: expected [run 24, run 30, run 38], found []"
      - scenario: What each hybrid plant burns and powers
        tested_on: [recharged]
        outcome: "legal moves, leaving out those that agree: expected [run 12 coal coal, run 12 coal oil, run 12 oil oil, run 21 coal coal, run 21 coal oil, run 21 oil oil, run 5 coal coal, run 5 coal oil, run 5 oil oil], found []; legal moves, leaving out those that agree: expected [run 29 coal, run 29 oil, run 46 coal coal coal, run 46 coal coal oil, run 46 coal oil oil, run 46 oil oil oil], found []"
      - scenario: What each oil plant burns and powers
        tested_on: [recharged]
        outcome: "legal moves, leaving out those that agree: expected [run 3, run 7, run 9], found []; legal moves, leaving out those that agree: expected [run 16, run 26, run 32], found []; legal moves, leaving out those that agree: expected [run 35, run 40], found []"
      - scenario: What each uranium plant burns and powers
        tested_on: [recharged]
        outcome: "legal moves, leaving out those that agree: expected [run 11, run 17, run 23], found []; legal moves, leaving out those that agree: expected [run 28, run 34, run 39], found []"
  hire:
    reason: Hire the cheapest worker, for one of your plants that has none.
    changes:
      - scenario: A hybrid holds four tokens in all, not four of each (rulebook example)
        tested_on: [recharged]
        outcome: "legal moves, leaving out those that agree: expected [], found [do hire]"
      - scenario: A player buys only fuel that their plants burn
        tested_on: [recharged]
        outcome: "legal moves, leaving out those that agree: expected [], found [do hire]"
      - scenario: A sold-out fuel cannot be bought, whatever the supply holds
        tested_on: [recharged]
        outcome: "legal moves, leaving out those that agree: expected [], found [do hire]"
      - scenario: Fuel is one pool, which may fill the plants in any way that fits (ruling 5)
        tested_on: [recharged]
        outcome: "legal moves, leaving out those that agree: expected [], found [do hire]"
  open_hostel:
    reason: Buy the cheapest hostel.
    changes:
      - scenario: A house that the player cannot pay for is refused
        tested_on: [recharged]
        outcome: "legal moves, leaving out those that agree: expected [], found [do open_hostel]"
      - scenario: A player with 22 houses can build no more (ruling 28)
        tested_on: [recharged]
        outcome: "legal moves, leaving out those that agree: expected [], found [do open_hostel]"
