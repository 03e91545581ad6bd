format: 1
name: Guilds
about: Every construct of the rule language, under names that a later release might want.
extends: recharged/usa
players: 3-4
end_cities: 10
step_2_cities: 5

tables:
  repeat: {says: How often the dues are paid., values: 2}
  zone: {says: A bonus by place in the order., by: [place], values: {0-1: 0, 2: 1, 3+: 2}}
  actions: {says: The tokens that one turn may buy., values: 7}
  decisions: {says: The favoured fuels., type: list of fuel, values: [garbage, uranium]}

disable: [discount-knocked-off]
rules:
  repeat:
    says: Dues are paid into the pot several times a round, by those who can.
    rule: |
      var name: number = 0
      event trade(player: player, amount: number)
      procedure transfer(player: player, amount: number):
          if player.money < amount:
              stop  # no debts
          charge(player, amount)
          trade(player, amount)
      on trade: name = name + amount
      on round_start when round > 1:
          let times = 0
          while times < repeat:
              for player in order:
                  transfer(player, 1)
              times = times + 1
  zone:
    says: The pot goes to the smallest network every third round.
    rule: |
      value poorest: player or none = first(p for p in order by least network_size(p), most count(p.plants))
      shown value taxes: number = name / 2 + name % 2
      on round_end when round % 3 == 0:
          pay(poorest, name)
          name = 0
      income = inherited + zone(place_of(player, order) otherwise 1)
  actions:
    says: A turn buys only so many tokens.
    rule: |
      var player.effects: number = 0 reset each turn
      on fuel_bought:
          player.effects = player.effects + 1
      forbid buy when player.effects >= actions
      fuel_price = inherited - 1 when fuel in decisions
  name:
    says: Each player has a secret goal, which pays when they build there.
    rule: |
      hidden var player.goal: city or none = none
      hidden var secret: number = 0
      var city.visits: number = 0
      var plant.wear: number = 0
      var region.opened: bool = false
      var fuel.sold: number = 0 reset each round
      var log: list of city = []
      on game_start:
          for player in players:
              pick city in cities:
                  player.goal = city
          pick n in numbers(1, 4):
              secret = n
          pick city in take(cities, 0):
              secret = 99
      on house_built:
          city.visits = city.visits + 1
          log = take([city] + log, 3)
          if city == player.goal:
              pay(player, 5 + secret)
          elif not city.region.opened:
              pay(player, 1)
          else:
              let unused = 0
          city.region.opened = true
      on plant_run: plant.wear = plant.wear + 1
      on fuel_bought: fuel.sold = fuel.sold + 1
  trade:
    says: After the auction each player may buy a token, or take 1.
    rule: |
      on auction_end when round % 2 == 0:
          for player in order:
              let fee = 2 + step
              ask player "Buy a spare token?":
                  ask player 'Which fuel?' for optional fuel in [f for f in fuels if room(player, f) > 0 and f.supply > 0 and player.money >= fee]:
                      charge(player, fee)
                      give_fuel(player, fuel, 1)
                  else:
                      pay(player, 2)
              else:
                  pay(player, 1)
  sealed-bid:
    says: With nothing to choose from, a question is skipped, and so is its `else`.
    rule: |
      on build_start:
          for player in players:
              ask player "Give up a plant?" for optional plant in [p for p in player.plants if p.number > 99]:
                  move plant to box
              else:
                  charge(player, 7)
  decisions:
    says: In round 3 the last player makes one choice of each kind.
    rule: |
      var favourite: region or none = none
      on resources_start when round == 3:
          let chooser = last(order)
          if chooser != none:
              ask chooser "Who gets a gift?" for friend in clockwise_from(chooser) - [chooser]:
                  ask chooser "How much?" for amount in numbers(0, 3):
                      if amount == 0:
                          stop
                      pay(friend, amount)
              ask chooser for region in regions:
                  favourite = region
              ask chooser "Bury a plant?" for optional plant in available:
                  move plant to bottom of deck
                  draw_plant()
              ask chooser "Mark a city." for city in take(cities, 4):
                  city.visits = city.visits + 10
      slot_price = inherited - 2 when city.region == favourite
      forbid choose when city != none and city == first(cities)
      forbid decline when round == 3 and step == 3
  auction:
    says: Auctions have limits.
    rule: |
      minimum_raise = 2 when plant.number >= 20
      sale_price = inherited - 1 when plant.fuel_free
      maximum_bid = min(inherited otherwise 90, 90)
      forbid offer, bid
          when plant burns uranium and count(player.cities) < 2
          or amount == 66
      forbid drop_out when false
      forbid scrap when plant == highest(player.plants)
      forbid dump, end_buying, end_building, end_powering, opt_out when round < 0
      forbid run when plant.wear > 50 and still_possible > 0
      forbid build when city == "Miami" and not player has "Tampa"
  arithmetic:
    says: Figures that the scenarios read.
    rule: |
      value text(n: number): number = -n / 2 + abs(-n) * 2 - n % 3  # allow: unused
      value fraction(a: number, b: number): bool = (a < b) == (b > a) and a <= b and not a >= b + 1 or a != a  # allow: unused
      value range: list of number = distinct(reversed(drop([1, 2, 2, 3, 4], 1)) + [9]) - [3]
      value average: number = (max(range) + min(range) + max(1, 2)) / count(range) if all(n > 0 for n in range) else 0  # allow: unused
      value reach(player: player, city: city): number = distance(player, city) otherwise -1  # allow: unused
      value dearest: number = highest(market).number otherwise 0  # allow: unused
      value stocked: list of number = [stock(main, f) for f in fuels if f not in decisions by most stock(main, f)]  # allow: unused
  lowest-first:
    says: In round 2 the lowest plant leaves, and none is buried.
    before: bury-highest
    rule: |
      on market_update when round == 2:
          replace_lowest()
          stop
  after-refill:
    says: One oil is lost after each refill, and one garbage appears.
    after: refill
    rule: |
      on resupply:
          unstock(main, oil, 1)
          restock(main, garbage, 1)
  reorder:
    says: The order is worked out again before building.
    rule: |
      on resources_end when most_cities > 2:
          sort_players()
      on card_drawn when card.fuel_free:
          pay(last(order), 1)
      plant_to_bury = nth(market, 7) when round == 4
  double-storage:
    replace: true
    says: A plant stores fuel for two runs, and one token more.
    rule: |
      plant_storage = 2 * plant.burns + (0 if plant.fuel_free else 1)
  money-breaks-ties:
    replace: true
    says: Ties go to the least worn plants, and then to money.
    rule: |
      rank "wear" by least sum(p.wear for p in player.plants)
      rank "money" by most player.money
