# An example for everything that the reference lists. `for` names the entries that it illustrates.
# Each is a rule, `with` any keys that it needs, or settings under `set`.
# The tests lay it over Germany, on `edition` or else recharged, and play it.

# Plants and cards
no-big-hybrids:
  for: [plants, plant.fuels, plant.powers, count]
  says: Hybrid plants that power more than 5 cities stay out of the game.
  rule: |
    unused_plants = [plant for plant in plants if count(plant.fuels) > 1 and plant.powers > 5]
hungry-plants-are-cheap:
  for: [plant.burns, plant.number, minimum_bid]
  says: A plant that burns 3 tokens can be offered for 2 less than its number.
  rule: |
    minimum_bid = min(inherited, plant.number - 2) when plant.burns == 3
green-grant:
  for: [plant.fuel_free, on plant_bought, pay]
  says: Buying a plant that needs no fuel brings a grant of 5.
  rule: |
    on plant_bought when plant.fuel_free:
        pay(player, 5)
one-reactor:
  for: [player.plants, plant burns fuel, forbid offer, forbid bid, any, uranium]
  says: A player who has a uranium plant cannot buy another.
  rule: |
    forbid offer, bid when plant burns uranium and any(own burns uranium for own in player.plants)
waiting-for-fusion:
  for: [plant in pile, plant, market]
  says: While plant 50 is in the market, no bid may start below 20.
  rule: |
    minimum_bid = max(inherited, 20) when plant(50) in market
scrap-the-oldest:
  for: [lowest, forbid scrap]
  says: A player with too many plants must scrap their lowest, unless they have just bought it.
  rule: |
    var newest: plant or none = none
    on plant_bought:
        newest = plant
    forbid scrap when plant != lowest(own for own in player.plants if own != newest)
flagship:
  for: [highest, plant_output]
  says: A player's highest plant powers one city more.
  rule: |
    plant_output = inherited + 1 when plant == highest(player.plants)
open-deck:
  for: [top, deck]
  says: Everyone can see the next card.
  rule: |
    shown value next_card: plant or none = top of deck
open-bottom:
  for: [bottom]
  says: Everyone can see the card at the bottom of the deck.
  rule: |
    shown value last_card: plant or none = bottom of deck
step-3-warning:
  for: [cards, step3, place_of]
  says: Everyone knows how many draws away the Step 3 card is.
  rule: |
    shown value draws_to_step_3: number or none = place_of(step3, cards(deck))
building-permit:
  for: [on plant_taken, charge]
  says: Taking a plant from the market costs a permit of 2.
  rule: |
    on plant_taken:
        charge(player, 2)
neighbours-fee:
  for: [transfer_money]
  says: Whoever builds in a city pays 2 to each player who is there already.
  rule: |
    on house_built:
        for owner in city.owners - [player]:
            transfer_money(player, owner, 2)
plants-left:
  for: [list]
  says: Everyone knows how many plants are left in the deck, and a build pays 1 more for each link that it crosses.
  rule: |
    shown value plants_left: number = count(deck)
    slot_price = inherited + count(path)
wind-rent:
  for: [plant.owner, on round_end]
  says: Whoever owns plant 13 gets 2 at the end of each round.
  rule: |
    on round_end:
        pay(plant(13).owner, 2)
clear-out:
  for: [move, box, on game_start]
  says: Plants 42, 46 and 50 leave the deck, and the last player gets plant 44.
  rule: |
    on game_start:
        move 42 to box
        move [46, 50] to box
        for player in drop(order, count(order) - 1):
            move 44 to player
late-uranium:
  for: [move to bottom, on opening_moves]
  says: Plant 39 goes under the deck, and then plants 34 and 28.
  rule: |
    on opening_moves:
        move 39 to bottom of deck
        move [34, 28] to bottom of deck
early-wind:
  for: [move to top, on stack_deck]
  says: Plant 18 is the top card of the deck, and 22 and 27 follow.
  rule: |
    on stack_deck:
        move [22, 27] to top of deck
        move 18 to top of deck

# Players
basic-income:
  for: [players, on round_start]
  says: Every player gets 2 at the start of each round.
  rule: |
    on round_start:
        for player in players:
            pay(player, 2)
head-start:
  for: [order, last, on auction_start]
  says: The last player gets 3 before each auction phase.
  rule: |
    on auction_start:
        pay(last(order), 3)
wealth-tax:
  for: [player.money, on income_paid]
  says: A player who has more than 100 after being paid loses 10.
  rule: |
    on income_paid when player.money > 100:
        charge(player, 10)
company-dividend:
  for: [player.automatic, turn_order]
  says: Each player earns 1 more for each automatic owner in the game.
  rule: |
    income = inherited + count(owner for owner in turn_order if owner.automatic)
subsidy:
  for: [income]
  says: A player earns 1 more for each city they power.
  rule: |
    income = inherited + powered
tip-your-neighbour:
  for: [clockwise_from, first, on plant_scrapped]
  says: Scrapping a plant gives 3 to the player on the left.
  rule: |
    on plant_scrapped:
        pay(first(clockwise_from(player)), 3)
richest-first:
  for: [set_order, on determine_order]
  says: From round 2, the players are ordered by money.
  rule: |
    on determine_order when round > 1:
        set_order([player for player in order by most player.money])

# The auction
whole-market:
  for: [available, step]
  says: From Step 2, every plant in the market can be offered.
  rule: |
    available = market when step >= 2
price-ceiling:
  for: [maximum_bid]
  says: Nobody may bid more than twice a plant's number.
  rule: |
    maximum_bid = min(inherited otherwise 999, 2 * plant.number)
bold-raises:
  for: [minimum_raise]
  says: In Step 3, a bid must be raised by at least 5.
  rule: |
    minimum_raise = 5 when step == 3
sales-tax-refund:
  for: [sale_price]
  says: The winner of an auction pays a tenth less than they bid.
  rule: |
    sale_price = amount - amount / 10
two-plants-to-start:
  for: [may_buy_again, round]
  says: In round 2, a player with fewer than three plants may buy again.
  rule: |
    may_buy_again = count(player.plants) < 3 when round == 2
green-is-extra:
  for: [counts_toward_limit]
  says: Plants that need no fuel do not count toward the limit.
  rule: |
    counts_toward_limit = false when plant.fuel_free
keep-investing:
  for: [forbid opt_out, can_offer]
  says: In round 2 as well, a player who is able to offer a plant has to.
  rule: |
    forbid opt_out when round == 2 and can_offer(player)
no-bargains:
  for: [forbid drop_out]
  says: The first player may not let a plant go for less than its number, if they can pay that.
  rule: |
    var high_bid: number = 0
    on plant_offered, bid_raised:
        high_bid = amount
    forbid drop_out when player == first(order) and high_bid < plant.number and player.money >= plant.number
finders-fee:
  for: [on plant_offered]
  says: Starting an auction brings 1.
  rule: |
    on plant_offered:
        pay(player, 1)
bidding-war:
  for: [on bid_raised]
  says: Everyone can see how many raises this round has had.
  rule: |
    var raises: number = 0 reset each round
    on bid_raised:
        raises = raises + 1
patience-pays:
  for: [on opted_out]
  says: A player who leaves the auction phase without offering gets 2.
  rule: |
    on opted_out:
        pay(player, 2)
first-load:
  for: [on sale_over, give_fuel, room]
  says: A new plant comes with one token, if it fits.
  rule: |
    on sale_over:
        for fuel in take(plant.fuels, 1):
            give_fuel(player, fuel, min(1, room(player, fuel)))
bid-backwards:
  for: [bidders, reversed]
  says: Bidding goes anticlockwise.
  rule: |
    bidders = reversed(inherited)

# Running plants
better-boilers:
  for: [fuel_needed, coal]
  says: In Step 3, a coal plant burns one token less, but at least one.
  rule: |
    fuel_needed = max(1, inherited - 1) when step == 3 and plant burns coal
big-tanks:
  for: [plant_storage, oil]
  says: An oil plant stores fuel for three runs.
  rule: |
    plant_storage = 3 * plant.burns when plant burns oil
double-capital:
  for: [network_size, player has city]
  says: Berlin counts as two cities.
  rule: |
    network_size = inherited + 1 when player has "Berlin"
no-nuclear-yet:
  for: [forbid run]
  says: No uranium plant may run before round 3.
  rule: |
    forbid run when plant burns uranium and round < 3
keep-the-lights-on:
  for: [forbid end_powering, powered, can_power]
  says: A player who can power a city must power at least one.
  rule: |
    forbid end_powering when powered(player) == 0 and can_power(player) > 0
carbon-tax:
  for: [on plant_run]
  says: Running a plant that can burn coal costs 1.
  rule: |
    on plant_run when plant burns coal:
        charge(player, 1)

# Fuel
bumper-round:
  for: [fuels, sources, restock, on resupply]
  says: In round 3, every track gets one more token.
  rule: |
    on resupply when round == 3:
        for source in sources:
            for fuel in fuels:
                restock(source, fuel, 1)
scarcity:
  for: [fuel.supply, fuel_price]
  says: A fuel costs 1 more while its supply is empty.
  rule: |
    fuel_price = inherited + 1 when fuel.supply == 0
no-hoarding:
  for: [forbid buy]
  says: Nobody may buy a fuel of which they hold 8 tokens.
  rule: |
    forbid buy when held(player, fuel) >= 8
coal-goes-first:
  for: [forbid dump]
  says: A player with more than 8 coal may not give up oil.
  rule: |
    forbid dump when fuel == oil and held(player, coal) > 8
stock-up:
  for: [forbid end_buying, for_sale, main]
  says: In round 1, a player with room and money for coal must buy at least one.
  rule: |
    forbid end_buying
        when round == 1 and held(player, coal) == 0 and room(player, coal) > 0
        and player.money >= 8 and for_sale(player, main, coal)
recycling-bonus:
  for: [on fuel_bought, garbage]
  says: Each garbage token bought brings 1 back.
  rule: |
    on fuel_bought when fuel == garbage:
        pay(player, 1)
emergency-coal:
  for: [stock, on resources_start]
  says: If no coal is for sale when buying starts, 3 tokens arrive.
  rule: |
    on resources_start when stock(main, coal) == 0:
        restock(main, coal, 3)
oil-follows-coal:
  for: [cheapest_price]
  says: Oil never costs less than coal.
  rule: |
    fuel_price = max(inherited, cheapest_price(main, coal) otherwise 0) when fuel == oil
no-cheap-uranium:
  for: [restock_price]
  says: Uranium is not refilled if the next token would cost less than 4.
  rule: |
    refill = 0 when fuel == uranium and (restock_price(main, uranium) otherwise 0) < 4
oil-reserve:
  for: [spaces_from, on step_start]
  says: Each new step fills the oil track from 5 upwards.
  rule: |
    on step_start:
        restock(main, oil, spaces_from(main, oil, 5) - stock(main, oil))
exports:
  for: [unstock, on resources_end]
  says: After the buying, the two cheapest coal tokens are exported.
  rule: |
    on resources_end:
        unstock(main, coal, 2)
bargain-uranium:
  for: [stock_space, on stock_markets]
  says: The game starts with one uranium token on the 1 space.
  rule: |
    on stock_markets:
        stock_space(main, uranium, 1, 1)
dearer-coal-late:
  for: [space_open, pack_stock]
  says: In Step 3 the coal spaces below 3 close, and their tokens move up as far as there is room.
  rule: |
    space_open = false when step == 3 and fuel == coal and price < 3
    on step_start:
        pack_stock(main, coal)
oil-glut:
  for: [restock_below, cheapen_stock]
  says: Each round the dearest oil token moves to the cheap end, and one more joins it there.
  rule: |
    on round_end:
        cheapen_stock(main, oil, 1)
        restock_below(main, oil, 1)
scarcity-surcharge:
  for: [space_prices, stock_prices, source.buys]
  says: A token costs 1 more while over half of its track is empty.
  rule: |
    fuel_price = inherited + 1
        when not source.buys and 2 * count(stock_prices(source, fuel)) < count(space_prices(source, fuel))
coal-aid:
  for: [take_fuel, on turn_start, phase]
  says: The last player starts their buying with a free coal token, if it fits.
  rule: |
    on turn_start when phase == "resources" and player == last(order) and room(player, coal) > 0:
        take_fuel(player, main, coal)
garbage-rots:
  for: [return_fuel, on market_update]
  says: At the end of each round, every player loses one garbage token.
  rule: |
    on market_update:
        for player in players:
            return_fuel(player, garbage, 1)

# The map
crowded-map:
  for: [cities, city.owners, all]
  says: Once every city has a house, everyone earns 5 more.
  rule: |
    income = inherited + 5 when all(count(city.owners) > 0 for city in cities)
cable-discount:
  for: [path, route_cost]
  says: A path costs 1 less.
  rule: |
    route_cost = max(0, (distance otherwise 0) - 1) when route == path and distance != none
regional-monopoly:
  for: [regions, region.cities]
  says: A player earns 5 more for each region in which they have every city.
  rule: |
    income = inherited + 5 * count(region for region in regions if all(player has city for city in region.cities))
spread-out:
  for: [city.region, player.cities, distinct]
  says: A player earns 1 more for each region in their network.
  rule: |
    income = inherited + count(distinct(city.region for city in player.cities))
busy-hubs:
  for: [city.neighbours, slot_price]
  says: A slot in a city with more than five links costs 2 more.
  rule: |
    slot_price = inherited + 2 when count(city.neighbours) > 5
starter-plant:
  for: [player has plant]
  says: The owner of plant 3 earns 2 more.
  rule: |
    income = inherited + 2 when player has plant(3)
capital-in-play:
  for: [zone_allowed]
  says: Berlin is always in the playing zone.
  rule: |
    zone_allowed = any("Berlin" in region.cities for region in regions)
scattered-zone:
  for: [zone_connected]
  says: Any regions may form the zone, and no connection costs more than 20.
  rule: |
    zone_connected = true
    route_cost = min(distance otherwise 20, 20) when route == path
growing-zone:
  for: [play_on, map_regions, region.bordering]
  says: Each new step brings one more neighbouring region into play.
  rule: |
    on step_start:
        pick added in [far for far in map_regions - regions if any(own in far.bordering for own in regions)]:
            play_on(regions + [added])
berlin-if-possible:
  for: [fits_a_zone]
  says: Each player gets 5 if Berlin and Hamburg could be in one zone.
  rule: |
    on game_start when fits_a_zone([city.region for city in cities if city in ["Berlin", "Hamburg"]]):
        for player in players:
            pay(player, 5)
early-second-slots:
  for: [slot_open]
  says: Second slots open in round 4, whatever the step.
  rule: |
    slot_open = true when opening_step == 2 and round >= 4
border-toll:
  for: [link_cost]
  says: A link between two regions costs 3 more.
  rule: |
    link_cost = cost + 3 when origin.region != destination.region
short-cables:
  for: [forbid build, distance]
  says: In Step 1, no path may cost more than 25.
  rule: |
    forbid build when step == 1 and (distance(player, city) otherwise 0) > 25
found-a-network:
  for: [forbid end_building, has_open_slot]
  says: A player with no house and at least 20 must build, if a slot is open.
  rule: |
    forbid end_building
        when count(player.cities) == 0 and player.money >= 20
        and any(has_open_slot(player, city) for city in cities)
last-slot-bonus:
  for: [on house_built, empty_slots]
  says: Filling a city's last slot brings 5.
  rule: |
    on house_built when count(empty_slots(city)) == 0:
        pay(player, 5)
free-houses:
  for: [place_house]
  says: The last player starts with a house in any city, and the first on a 15 slot.
  rule: |
    on game_start:
        for player in take(reversed(order), 1):
            pick city in cities:
                place_house(player, city)
        for player in take(order, 1):
            pick city in cities:
                place_house(player, city, 15)
storm:
  for: [remove_house, on build_start]
  says: Before building in round 5, the first player loses their oldest house.
  rule: |
    on build_start when round == 5:
        for player in take(order, 1):
            remove_house(player, first(player.cities))

# Chance
second-shuffle:
  for: [shuffle]
  says: The deck is shuffled when Step 2 begins.
  rule: |
    on step_start when step == 2:
        shuffle(deck)
lottery-order:
  for: [shuffle_order]
  says: The player order is drawn by lot in every round.
  rule: |
    on determine_order:
        shuffle_order()
second-draw:
  for: [draw_zone, on choose_zone]
  says: If the zone has Berlin in it, it is drawn once more.
  rule: |
    on choose_zone when "Berlin" in cities:
        draw_zone()

# The course of the game
last-one-in:
  for: [waiting]
  says: The last player left in the auction phase pays 1 less.
  rule: |
    sale_price = inherited - 1 when count(waiting) == 1
hardship-fund:
  for: [on phase_start]
  says: A player with no money gets 1 whenever a phase starts.
  rule: |
    on phase_start:
        for player in players:
            if player.money == 0:
                pay(player, 1)
cash-limit:
  for: [on phase_end]
  says: After each phase, a player loses any money beyond 300.
  rule: |
    on phase_end:
        for player in players:
            charge(player, max(0, player.money - 300))
site-fee:
  for: [on turn_end]
  says: Each turn in the building phase ends with a fee of 1.
  rule: |
    on turn_end when phase == "build":
        charge(player, 1)
company-burns-coal:
  for: [on automatic_turn]
  says: Whenever its turn to build comes, an automatic owner uses up one coal token.
  rule: |
    on automatic_turn when phase == "build":
        return_fuel(player, coal, 1)
sell-off:
  for: [on game_end, sum]
  says: At the end, each token that a player holds brings 1.
  rule: |
    on game_end:
        for player in players:
            pay(player, sum(held(player, fuel) for fuel in fuels))
leader-builds-first:
  for: [phase_order]
  says: Houses are built in player order.
  rule: |
    phase_order = turn_order when phase == "build"
poorest-buys-first:
  for: [next_to_act]
  says: Of those yet to buy fuel, the poorest goes next.
  rule: |
    next_to_act = first(player for player in waiting by least player.money) when phase == "resources"
one-house-at-a-time:
  for: [turn_over]
  says: Houses are built one at a time, round and round.
  rule: |
    turn_over = true when phase == "build"
modest-start:
  for: [finished]
  says: In round 1, a player's building ends with their second house.
  rule: |
    finished = count(player.cities) >= 2 when phase == "build" and round == 1
gift-token:
  for: [forbid choose, forbid decline]
  says: In round 2 each player takes a free token that fits. It cannot be uranium, and coal cannot be turned down.
  rule: |
    on resources_start when round == 2:
        for player in order:
            ask player "Take a free token." for optional fuel in [kind for kind in fuels if room(player, kind) > 0]:
                give_fuel(player, fuel, 1)
    forbid choose when fuel == uranium
    forbid decline when room(player, coal) > 0
step-2-by-the-clock:
  for: [begin_step, on bureaucracy_start]
  says: Step 2 begins in round 5 at the latest.
  rule: |
    on bureaucracy_start when round == 5 and step == 1:
        begin_step(2)
eight-rounds:
  for: [end_game, on end_check]
  says: The game ends after the building of round 8.
  rule: |
    on end_check when round == 8:
        end_game()

# Numbers and lists
jealous-bank:
  for: [max]
  says: A player earns 1 more for each 20 that the richest player has, and at least 1 more.
  rule: |
    income = inherited + max(1, max(other.money for other in players) / 20)
solidarity:
  for: [min]
  says: Everyone earns 1 more for each city of the smallest network, up to 5.
  rule: |
    income = inherited + min(5, min(network_size(other) for other in players))
balanced-grid:
  for: [abs]
  says: A player earns 1 less for each city that their network has beyond those they power.
  rule: |
    income = max(0, inherited - abs(network_size(player) - powered))
help-the-trailers:
  for: [drop]
  says: All but the first two players get 2 each round.
  rule: |
    on round_start:
        for player in drop(order, 2):
            pay(player, 2)
leaders-pay:
  for: [take]
  says: The first two players pay 1 more for each token.
  rule: |
    fuel_price = inherited + 1 when player in take(order, 2)
quick-turnover:
  for: [numbers, replace_lowest]
  says: Each new step replaces as many low plants as its number.
  rule: |
    on step_start:
        for time in numbers(1, step):
            replace_lowest()

# The base ruleset
seats-decide:
  for: [on draw_order]
  says: The first player order is the order of the seats.
  rule: |
    on draw_order:
        set_order(players)
no-small-plants:
  for: [on gather_cards]
  says: Plants 3 and 4 are taken out before the deal.
  rule: |
    on gather_cards:
        move [3, 4] to box
wider-opening:
  for: [on deal_market]
  says: Plant 20 joins the opening market, as an extra card.
  rule: |
    on deal_market:
        move 20 to market
second-card:
  for: [on reserve_top, deck_top]
  says: Plant 21 joins the cards that will top the deck.
  rule: |
    on reserve_top:
        move 21 to deck_top
thinner-deck:
  for: [on thin_deck, draw_at_random]
  says: Two more plants are removed unseen.
  rule: |
    on thin_deck:
        draw_at_random(deck, 2, box)
mixed-giants:
  for: [shuffling]
  says: The plants above 40 are shuffled among themselves, and go under the deck.
  rule: |
    on stack_deck:
        move [plant for plant in deck if plant.number > 40] to shuffling
        shuffle(shuffling)
        move shuffling to bottom of deck
order-after-auction:
  for: [on auction_end, sort_players]
  says: The player order is worked out again after every auction phase.
  rule: |
    on auction_end:
        sort_players()
upkeep:
  for: [on build_end]
  says: After building, each player pays 1 for each of their plants.
  rule: |
    on build_end:
        for player in players:
            charge(player, count(player.plants))
wind-stays:
  for: [removable]
  says: No plant that runs without fuel is removed at set-up.
  rule: |
    removable = false when plant.fuel_free
slump:
  for: [plant_sold]
  says: In a round in which no plant was sold, everyone earns 2 less.
  rule: |
    income = inherited - 2 when not plant_sold
no-early-discount:
  for: [discount]
  says: There is no discount token in round 1.
  rule: |
    on auction_start when round == 1:
        discount = none
no-late-oil:
  for: [on card_drawn, draw_plant]
  says: In Step 3, a drawn oil plant leaves the game and is replaced.
  rule: |
    on card_drawn when step == 3 and card burns oil and card in market:
        move card to box
        draw_plant()
bury-second-highest:
  for: [plant_to_bury, nth]
  says: The second highest plant goes under the deck, not the highest.
  rule: |
    plant_to_bury = nth(reversed(market), 2)
catch-up:
  for: [most_cities]
  says: A player who is three or more cities behind earns 5 more.
  rule: |
    income = inherited + 5 when most_cities - network_size(player) >= 3
last-chance:
  for: [step_3_due]
  says: While Step 3 is about to begin, plants cost 2 less.
  rule: |
    sale_price = inherited - 2 when step_3_due
no-waiting:
  for: [clear_step_3_card]
  says: The Step 3 card leaves at once, even in an auction.
  rule: |
    on card_drawn when card == step3 and step3 in market:
        clear_step_3_card()
plugs-are-cheap:
  for: [is_plug]
  says: From Step 2, a plug plant can be offered from 1.
  rule: |
    minimum_bid = 1 when step > 1 and is_plug(plant)
plugs-run-out:
  for: [plugs]
  says: When Step 2 begins, the plug plants left in the deck leave the game.
  rule: |
    on step_start when step == 2:
        move plugs to box
plug-bonus:
  for: [plug_on_top]
  says: While a plug plant tops the deck, everyone earns 1 more.
  rule: |
    income = inherited + 1 when plug_on_top

# Settings and tables
rich-start:
  for: [start_money]
  says: Everyone starts with 60.
  set: {start_money: 60}
open-money:
  for: [money_hidden]
  says: Money lies open.
  set: {money_hidden: false}
more-houses:
  for: [house_limit]
  says: Each player has 25 houses.
  set: {house_limit: 25}
fourth-plant:
  for: [plant_limit]
  says: In Step 3, a player may keep four plants.
  set: {plant_limit: {step 3: 4}}
small-market:
  for: [market_size]
  says: The market opens with seven plants.
  set: {market_size: 7}
wide-choice:
  for: [current_market_size]
  says: Five plants are on offer.
  set: {current_market_size: 5}
no-fusion:
  for: [unused_plants]
  says: Plants 46 and 50 stay in the box.
  set: {unused_plants: [46, 50]}
sure-openers:
  for: [opening_plants]
  says: Plants 4 and 13 are in the opening market.
  set: {opening_plants: [4, 13]}
known-draws:
  for: [top_plants]
  says: Plants 18 and 22 are reserved for the top of the deck.
  set: {top_plants: [18, 22]}
roomy-zone:
  for: [regions_in_play]
  says: Three players use four regions.
  set: {regions_in_play: {3 players: 4}}
early-step-2:
  for: [step_2_cities]
  says: Step 2 starts at five cities.
  set: {step_2_cities: 5}
short-game:
  for: [end_cities]
  says: With three or four players, the game ends at 12 cities.
  set: {end_cities: {3-4 players: 12}}
harsh-start:
  for: [payment]
  says: Powering no city pays only 5.
  set: {payment: {0 cities: 5}}
cheap-uranium:
  for: [opening_price]
  says: Uranium starts at 8, and there is no garbage at first.
  set: {opening_price: {uranium: 8, garbage: null}}
oil-boom:
  for: [refill]
  says: In Step 2, six oil tokens arrive each round.
  set: {refill: {oil: {step 2: 6}}}
full-deck:
  for: [cards_removed]
  says: No plant is removed at set-up.
  edition: classic
  set: {cards_removed: 0}
all-plugs:
  for: [plugs_removed]
  says: No plug plant is removed at set-up.
  set: {plugs_removed: 0}
fewer-sockets:
  for: [sockets_removed]
  says: Eight socket plants are removed at set-up.
  set: {sockets_removed: 8}
flat-slots:
  for: [slot_prices]
  says: Every slot costs as little as an ordinary city's first.
  rule: |
    slot_price = min(slot_prices)
first-market-stays:
  for: [skip]
  says: No plant goes under the deck at the end of round 1.
  before: bury-highest
  rule: |
    on market_update when round == 1:
        skip("bury-highest")

# Cards, sales out of turn, and words for the log
licence:
  for: [auction, on card_won, on card_unsold, attach, plant.attached, player.hand, plant.kind]
  says: A licence is auctioned in round 3, from 5, and any that are left among the two leaders in round 4. Its plant powers one more city.
  with: {cards: {licence: {copies: 2, says: Its plant powers one more city.}}}
  rule: |
    on round_start when round == 3:
        auction(licence, 5)
    on round_start when round == 4:
        for spare in [card for card in cards(box) if card.kind == licence]:
            auction(spare, 5, take(order, 2))
    on card_won when card.kind == licence and card in player.hand:
        for plant in [highest(player.plants)]:
            attach(card, plant)
    on card_unsold:
        move card to box
    plant_output = inherited + count(plant.attached)
consolation-plant:
  for: [acquire, announce, tell, plant.sort_key]
  says: At the end of round 2 the last player buys the lowest plant of the market for 1, and learns the next card.
  rule: |
    on round_end when round == 2:
        for player in [last(order)]:
            acquire(player, first(plant for plant in market by least plant.sort_key), 1)
            announce("{player} has the consolation plant")
            tell(player, "The top card is {top of deck}")
one-secret-raise:
  for: [later, sell_to, allowed_bids]
  says: Each rival may name one secret sum for a plant. The highest pays what they named; without one, the offerer buys.
  rule: |
    hidden var player.sum: number = 0 reset each turn
    procedure sell_to_highest(seats: list of player):
        for winner in take([seat for seat in seats by most seat.sum], 1):
            sell_to(winner, winner.sum)
    on plant_offered:
        player.sum = amount
        for rival in bidders(player):
            ask rival hidden "Your sum for {plant}?" for optional sum in allowed_bids(rival, plant, amount + 1):
                rival.sum = sum
        later(sell_to_highest([player] + bidders(player)))
reluctant-leader:
  for: [on order_set, swap_places]
  says: Whenever the order is worked out, the first two players change places.
  rule: |
    on order_set:
        for leader in take(order, 1):
            for second in [nth(order, 2)]:
                swap_places(leader, second)
early-fusion:
  for: [swap, on market_changed]
  says: Plant 50 takes the place of plant 13. It leaves the game if it is ever the lowest plant of the market.
  rule: |
    on game_start:
        swap(13, 50)
    on market_changed when lowest(market) == plant(50):
        replace_lowest()
yard:
  for: [spare_storage]
  says: Everybody has room for 2 more tokens.
  rule: |
    spare_storage = inherited + 2
compulsory-gift:
  for: [forbid end_turn]
  says: In the phase of gifts, everybody must take 1.
  with:
    round: [player_order, gifts, auction, resources, build, bureaucracy]
    phases: {gifts: {kind: turns}}
    actions: {take_gift: {says: Take 1., during: [gifts], limit: 1 each round}}
  rule: |
    on take_gift:
        pay(player, 1)
    forbid end_turn when player.take_gift_uses == 0
plodding-rival:
  for:
    [wanted_plant, bid_limit, plant_to_scrap, token_cost, buy_fuel, house_cost, build_house, run_plant, collect_income]
  says: An automatic rival bids for any plant up to its number, buys cheap fuel, and builds one house a round.
  with: {players: 3, owners: {plodder: {says: An automatic rival., competes: true}}}
  rule: |
    wanted_plant = lowest(available)
    bid_limit = plant.number
    plant_to_scrap = lowest(player.plants)
    on automatic_turn when phase == "resources":
        for fuel in [fuel for fuel in fuels if (token_cost(player, fuel) otherwise 9) < 5]:
            buy_fuel(player, fuel)
    on automatic_turn when phase == "build":
        build_house(player, first(city for city in cities if house_cost(player, city) != none))
    on automatic_turn when phase == "bureaucracy":
        for plant in player.plants:
            run_plant(player, plant)
        collect_income(player)
rotating-grant:
  for: [rotated, size]
  says: While the deck has over 10 cards, one player after another gets 2 each round.
  rule: |
    on round_start when size of deck > 10:
        pay(first(rotated(players, round)), 2)

# Counters and played owners
buying-permits:
  for: [counters, counter.supply, counter.price, can_buy, buy_counter, player has counter]
  says: While over 2 permits are left and they cost under 6, whoever has none buys one as the round starts.
  with: {counters: {permit: {prices: {2-7: 1}}}}
  rule: |
    on round_start:
        for player in order:
            for kind in counters:
                if not player has kind and can_buy(player, kind) and kind.supply > 2 and (kind.price otherwise 0) < 6:
                    buy_counter(player, kind)
soot:
  for: [held, give_counters, return_counters]
  says: A run puts soot on the plant, its owner and their first city. A third cleans them all, for 1 a coal in store.
  with: {counters: {soot: {plural: soot}}}
  rule: |
    on plant_run:
        for city in take(player.cities, 1):
            give_counters(plant, soot, 1)
            give_counters(player, soot, 1)
            give_counters(city, soot, 1)
            if max([held(plant, soot), held(player, soot), held(city, soot)]) >= 3:
                charge(player, held(player, coal))
                return_counters(plant, soot, 3)
                return_counters(player, soot, 3)
                return_counters(city, soot, 3)
travelling-inspector:
  for: [move_counters, plant has counter, city has counter]
  says: The inspector goes from a player to a plant or city that they get, and on to whoever next uses that.
  with: {counters: {inspector: {tokens: 1}}}
  rule: |
    on game_start:
        give_counters("Essen", inspector, 1)
    on plant_bought:
        move_counters(player, plant, inspector, 1)
    on plant_run when plant has inspector:
        move_counters(plant, player, inspector, 1)
        move_counters(player, last(order) otherwise player, inspector, 1)
    on house_built:
        if city has inspector:
            move_counters(city, player, inspector, 1)
        else:
            move_counters(player, city, inspector, 1)
dummy-player:
  for: [played_by]
  says: The last player in player order also makes the moves of a dummy, which starts with 30.
  with: {players: 3, owners: {dummy: {name: Dummy, says: It cannot win.}}}
  rule: |
    on opening_moves:
        pay(dummy, 30)
    played_by = last(order)

# Links and paths
toll-roads:
  for: [links, link.cost, on link_crossed]
  says: Each link that costs 20 or more pays 5 to the first player who builds over it.
  rule: |
    var link.prize: number = 0
    on game_start:
        for link in [link for link in links if link.cost >= 20]:
            link.prize = 5
    on link_crossed:
        pay(player, link.prize)
        link.prize = 0
short-hops:
  for: [path_to]
  says: A build is refused if its cheapest path has more than three links, and costs 2 more if that has more than two.
  rule: |
    forbid build when count(path) > 3
    slot_price = inherited + 2 when count(path_to(player, city)) > 2
junctions:
  for: [city.links, link.ends, link_between]
  says: A link costs 1 less if it ends at a city with six links or more. The one from Essen to Münster is free.
  rule: |
    link_cost = cost - 1 when any(count(end.links) >= 6 for end in link.ends)
    link_cost = 0 when link == link_between("Essen", "Münster")

# Power
line-losses:
  for: [power_capacity]
  says: A player whose plants make 10 power or more loses 1 of it.
  rule: |
    power_capacity = output - 1 when output >= 10
crowded-cities:
  for: [power_demand, lit_cities]
  says: A full city takes 2 power to light, and pays 12 more.
  rule: |
    power_demand = 2 when count(empty_slots(city)) == 0
    income = inherited + 12 * count(city for city in lit_cities(player) if power_demand(player, city) == 2)
eastern-blackout:
  for: [can_light]
  says: In round 5, no city in the east can be lit.
  rule: |
    can_light = false when round == 5 and city.region == "east"
export-market:
  for: [spare_power, power_made]
  says: A player who has made 5 power or more sells what their cities do not need, for 3 each.
  rule: |
    income = inherited + 3 * spare_power(player) when power_made(player) >= 5
