# Twenty house rules, written in everyday words before the phrases were designed.
#
# `steps` build one on the page. A step is typed into the open list and taken with Enter, but one that starts with `>`
# presses the last button of that name. They must give this `rule` and these `actions`.
# All go through the page's search and its calls to the server; those marked `on_the_page` also through the page itself.
# `given` and `play` then show that it acts as wished, with figures worked out by hand. Unless `given` says otherwise,
# it is round 2, the order is Ann, Bob, Cy, and each has 50 and nothing else. With no cities, the income is 10.
- wish: At the end of each round, the player with the fewest cities gets a free coal.
  steps: [end of round, gets fuel, fewest cities, "1", coal]
  rule: |
    on round_end:
        give_fuel(last(order with least count(player.cities)), coal, 1)
  given: {phase: bureaucracy, cities: {Ann: [Essen], Cy: [Kiel]}, plants: {Bob: [4]}, fuel_market: {coal: 5}}
  play: [Ann: pass, Bob: pass, Cy: pass, expect: {fuel: {Ann: {coal: 0}, Bob: {coal: 1}, Cy: {coal: 0}}}]
- wish: Once a game, you may pay 15 to look at the top card.
  on_the_page: true
  steps: [once a game, peek, offer a plant, look at, "> Add: how often", once a game, "> Add: a price", "15"]
  actions: {peek: {during: [auction], limit: 1 each game}}
  rule: |
    forbid peek when player.money < 15
    on peek:
        charge(player, 15)
        tell(player, "The top card is {top of deck}")
  given: {phase: auction, money: {Bob: 14}}
  play: [Ann: do peek, expect: {money: {Ann: 35}}, refuse: {Ann: do peek}, Ann: pass, refuse: {Bob: do peek}]
- wish: Houses in the capital cost 5 more.
  steps: [houses cost more, "5", "> Add: a condition", city is, Berlin]
  rule: |
    slot_price = inherited + 5 when city == "Berlin"
  given: {phase: build}
  play: [Cy: build Berlin, Cy: pass, Bob: build Kiel, expect: {money: {Cy: 35, Bob: 40}}]
- wish: The richest player pays 5 tax at the start of every round. If several tie, they all pay.
  steps: [start of round, pays, each richest, "5"]
  rule: |
    on round_start:
        for player in players with most player.money:
            charge(player, 5)
  given: {phase: bureaucracy, money: {Bob: 20}}
  play: [Ann: pass, Bob: pass, Cy: pass, expect: {money: {Ann: 55, Bob: 30, Cy: 55}}]
- wish: Nobody may build more than 3 houses in one round.
  steps: [remember a number, houses built, "> Add: one for each player or thing", player, "> Add: start afresh", round,
    "> Add: another sentence", when builds house, goes up, "1",
    "> Add: another sentence", may not build, "> Add: a condition", houses built, at least, "3"]
  rule: |
    var player.houses_built: number = 0 reset each round
    on house_built:
        player.houses_built = player.houses_built + 1
    forbid build when player.houses_built >= 3
  given: {phase: build, money: {Cy: 99}}
  play: [Cy: build Essen, Cy: build Duisburg, Cy: build Düsseldorf, refuse: {Cy: build Dortmund}, Cy: pass, Bob: build Kiel]
- wish: No nuclear plant can be put up for auction before Step 2.
  steps: [may not auction, "> Add: a condition", plant burns, uranium, "> Add: and", step, less than, "2"]
  rule: |
    forbid offer when plant burns uranium and step < 2
  given: {phase: auction, market: [10, 11, 12, 13, 20, 21, 22, 23]}
  play: [refuse: {Ann: offer 11 11}, Ann: offer 12 12]
- wish: You earn 2 extra for each plant of yours that needs no fuel.
  steps: [earns extra, times, "2", how many plants kind, plants of the player, no fuel]
  rule: |
    income = inherited + 2 * count(plant for plant in player.plants if plant.fuel_free)
  given: {phase: bureaucracy, plants: {Ann: [4, 13, 18]}}
  play: [Ann: pass, Bob: pass, expect: {money: {Ann: 64, Bob: 60}}]
- wish: The first player to reach 7 cities gets a prize of 10.
  steps: [builds a house, once a game, game, gets money, "10", "> Add: a condition", number of cities, at least, "7"]
  rule: |
    on house_built when count(player.cities) >= 7:
        once each game:
            pay(player, 10)
  given: {phase: build, cities: {Cy: [Essen, Kiel, Hamburg, Bremen, Flensburg, Cuxhaven]}}
  play: [Cy: build Duisburg, expect: {money: {Cy: 50}}, Cy: build Düsseldorf, expect: {money: {Cy: 38}}]
- wish: When you build in a city, you pay 2 to everybody who is there already.
  on_the_page: true
  steps: [builds a house, for each, already there, receives bank, "2", "> Add: and something else#1", pays, "2",
    "> Change A player: that player", the player]
  rule: |
    on house_built:
        for other_player in city.owners - [player]:
            pay(other_player, 2)
            charge(player, 2)
  given: {phase: build, step: 2, cities: {Ann: [Essen]}}
  play: [Cy: build Essen, expect: {money: {Ann: 52, Bob: 50, Cy: 33}}]
- wish: Each round, a random fuel loses 2 tokens from the market.
  steps: [round starts, random, fuels, market loses, "2"]
  rule: |
    on round_start:
        pick fuel in fuels:
            unstock(main, fuel, 2)
  deal: {random: [[coal]]}
  given: {phase: bureaucracy, fuel_market: {coal: 24}}
  play: [Ann: pass, Bob: pass, Cy: pass, expect: {fuel_market: {coal: 22}}]
- wish: The game is over after round 10.
  steps: [round ends, game over, "> Add: a condition", round, at least, "10"]
  rule: |
    on round_end when round >= 10:
        end_game()
  given: {phase: bureaucracy, round: 10, money: {Bob: 51}}
  play: [Ann: pass, Bob: pass, Cy: pass, expect: {winners: [Bob]}]
- wish: Whoever buys a plant picks one of its fuels, and gets one token of it free.
  steps: [buys a plant, choose, fuels plant burns, gets fuel, "1"]
  rule: |
    on plant_bought:
        ask player for fuel in plant.fuels:
            give_fuel(player, fuel, 1)
  given: {phase: auction, market: [10, 11, 12, 13, 20, 21, 22, 23]}
  play: [Ann: offer 12 12, Bob: pass, Cy: pass, Ann: choose oil, expect: {fuel: {Ann: {oil: 1}}}]
- wish: Crossing from one region into another costs 3 extra.
  steps: [crossing costs extra, "3", "> Add: a condition", region is not, region of,
    "> Change A city: the city at the link's end", start]
  rule: |
    link_cost = inherited + 3 when inherited != none and destination.region != origin.region
  given: {phase: build, cities: {Cy: [Hamburg]}}
  play: [Cy: build Lübeck, expect: {money: {Cy: 31}}, Cy: build Bremen, expect: {money: {Cy: 10}}]
- wish: Whoever is last in player order pays 1 less for each fuel token.
  steps: [fuel cheaper, "1", "> Add: a condition", the player is, last in order]
  rule: |
    fuel_price = inherited - 1 when player == last(order)
  given: {phase: resources, plants: {Bob: [7], Cy: [3]}}
  play: [Cy: buy oil, Cy: pass, Bob: buy oil, expect: {money: {Cy: 48, Bob: 47}}]
- wish: Once a round, while buying fuel, you can sell one of your tokens for 2.
  steps: [new action, sell token, buying fuel, receives bank, "2", "> Add: how often", once a round,
    "> Add: something to choose", fuels holds, "> Add: and something else", returns, "1"]
  actions:
    sell_token: {during: [resources], limit: 1 each round, takes: {fuel: "[fuel for fuel in fuels if held(player, fuel) > 0]"}}
  rule: |
    on sell_token:
        pay(player, 2)
        return_fuel(player, fuel, 1)
  given: {phase: resources, plants: {Cy: [3]}, fuel: {Cy: {oil: 2}}}
  play: [Cy: do sell_token oil, expect: {money: {Cy: 52}, fuel: {Cy: {oil: 1}}}, refuse: {Cy: do sell_token}]
- wish: Nobody may bid more than twice a plant's number.
  steps: [may not bid, "> Add: or", put up auction, "> Add: a condition", the amount is, more than, twice, number on plant]
  rule: |
    forbid bid, offer when amount > 2 * plant.number
  given: {phase: auction, market: [10, 11, 12, 13, 20, 21, 22, 23]}
  play: [refuse: {Ann: offer 12 25}, Ann: offer 12 23, refuse: {Bob: bid 25}, Bob: bid 24]
- wish: When you scrap a plant, you get half its number back.
  steps: [scraps, gets money, half, number on plant]
  rule: |
    on plant_scrapped:
        pay(player, plant.number / 2)
  given: {phase: auction, market: [10, 11, 12, 13, 20, 21, 22, 23], plants: {Ann: [4, 7, 9]}}
  play: [Ann: offer 12 12, Bob: pass, Cy: pass, Ann: scrap 9, expect: {money: {Ann: 42}}]
- wish: With houses in three or more regions, you earn 5 extra.
  steps: [earns extra, "5", "> Add: a condition", regions houses, at least, "3"]
  rule: |
    income = inherited + 5 when count(distinct(city.region for city in player.cities)) >= 3
  given: {phase: bureaucracy, cities: {Ann: [Essen, Kiel, Berlin], Bob: [Duisburg, Münster, Hamburg]}}
  play: [Ann: pass, Bob: pass, expect: {money: {Ann: 65, Bob: 60}}]
- wish: In Step 1, houses in the north are half price.
  steps: [price of a house is, half, usual, "> Add: a condition", step, is, "1", "> Add: and", region is, north-west]
  rule: |
    slot_price = inherited / 2 when step == 1 and city.region == "north-west"
  given: {phase: build}
  play: [Cy: build Kiel, Cy: pass, Bob: build Essen, expect: {money: {Cy: 45, Bob: 40}}]
- wish: If you are down to less than 5, you may borrow 20, once. After that you earn 3 less each round.
  steps: [new action, borrow, buying fuel, gets money, "20", "> Add: how often", once a game,
    "> Add: a case in which it is forbidden", money, at least, "5",
    "> Add: another sentence", remember yes or no, in debt, "> Add: one for each player or thing", player,
    "> Add: and something else", in debt,
    "> Add: another sentence", income less, "3", "> Add: a condition", in debt]
  actions: {borrow: {during: [resources], limit: 1 each game}}
  rule: |
    forbid borrow when player.money >= 5
    on borrow:
        pay(player, 20)
        player.in_debt = true
    var player.in_debt: bool = false
    income = inherited - 3 when player.in_debt
  given: {phase: resources, money: {Cy: 4}}
  play: [Cy: do borrow, Cy: pass, refuse: {Bob: do borrow}, Bob: pass, Ann: pass, Cy: pass, Bob: pass, Ann: pass,
    Ann: pass, Bob: pass, Cy: pass, expect: {money: {Bob: 60, Cy: 31}}]
