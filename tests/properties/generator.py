"""Writes rules at random. Every draw is a valid ruleset whose games cannot get stuck."""

import random

BOARDS = ["classic/germany", "recharged/germany", "recharged/korea", "classic/benelux", "recharged/japan"]
BOARDS += ["recharged/usa", "classic/spain-portugal"]

DECLARATIONS = """\
var tally: number = 0
var player.marks: number = 0 reset each round
var player.streak: number = 0 reset each turn
var city.visits: number = 0
var link.holder: player or none = none
hidden var omen: number = 0
hidden var player.stash: number = 0
hidden var player.home: city or none = none
hidden var city.ore: number = 0
value peek(pile: pile): number = (top of pile).number otherwise 0
value purse(player: player): number = player.money
value by_name: plant or none = top of deck
value by_quoted_name: plant or none = top of "deck"
value hoard(player: player): number = player.stash
procedure reward(player: player, amount: number):
    pay(player, amount)
procedure pass_on(giver: player, sum: number, rest: list of player):
    let taker = first(rest)
    if taker != none:
        ask taker "Pay {giver}?":
            charge(taker, sum)
            pay(giver, sum)
        else:
            pass_on(giver, sum, drop(rest, 1))
procedure deal_one(player: player):
    move top of chips to player
on game_start:
    move [card for card in cards(box) if card.kind in [ace, deuce]] to chips
    shuffle(chips)
    for p in players:
        deal_one(p)
        deal_one(p)
    move take(drop(deck, 3), 2) to vault
    pick n in numbers(1, 9):
        omen = n
    for p in players:
        pick c in cities:
            p.home = c
            c.ore = c.ore + 2
        pick n in numbers(0, 5):
            p.stash = n
"""

# Numbers that everybody knows, that only `player` knows, and that `player` does not know.
OPEN = ["1", "2", "round", "tally", "player.marks", "player.streak", "count(player.cities)", "held(player, coal)"]
OPEN += ["held(player, permit)", "permit.supply"]
OWN = [
    "player.money",
    "purse(player)",
    "player.stash",
    "hoard(player)",
    "count([c for c in player.hand if c.kind == ace])",
]
UNSEEN = [
    "omen",
    "(by_name.number otherwise 0)",
    "(by_quoted_name.number otherwise 0)",
    "peek(deck)",
    "peek(vault)",
    '(bottom("vault").number otherwise 0)',
    "sum(p.number for p in take(deck, 2))",
    "count([p for p in box if p burns coal])",
    "(1 if 25 in deck else 0)",
    "sum(p.money for p in players)",
    "max(purse(p) for p in players)",
    "sum(p.stash for p in players)",
    "sum(c.ore for c in take(cities, 9))",
    "count([p for p in players if p has ace])",
]

# In these, N is a small number and TEST a condition, each drawn afresh.
PRICES = [
    "fuel_price = inherited + N",
    "fuel_price = inherited + player.marks\non fuel_bought: player.marks = player.marks + 1",
    "fuel_price = inherited - N when fuel == coal",
    "slot_price = inherited + N when TEST",
    "slot_price = 0 when city == player.home",
    "slot_price = inherited + city.visits\non house_built: city.visits = city.visits + 2",
    "link_cost = cost + N",
    "link_cost = none when cost > 15 and TEST",
    "link_cost = 0 when link.holder == player and TEST\non link_crossed when link.holder == none: link.holder = player",
    "sale_price = inherited - N",
    "minimum_bid = inherited + N",
    "minimum_raise = 1 + N",
    "income = inherited + N",
    "slot_price = inherited + held(city, point)\non house_built: give_counters(city, point, N)",
]
LIMITS = [
    "plant_limit = 2 when TEST",
    "house_limit = 5 + N when not player.automatic",
    "plant_output = inherited + N",
    "power_capacity = inherited + N",
    "power_demand = 1 + N when city.visits == 0 and count(city.links) > 3",
    "can_light = false when count(city.links) == 3 and TEST",
    "income = inherited + spare_power(player) + count([c for c in lit_cities(player) if c == player.home])",
    "plant_storage = inherited + N",
    "fuel_needed = inherited - 1 when plant.burns > 1 and TEST",
    "network_size = inherited + 1 when TEST",
    "slot_open = true when TEST",
    "maximum_bid = minimum_bid(player, plant) + 5 + N",
    "counts_toward_limit = false when plant.fuel_free and TEST",
    "may_buy_again = count(player.plants) < 2 and TEST",
    "turn_over = TEST",
    "finished = player.streak > N\non fuel_bought, house_built: player.streak = player.streak + 1",
    "bidders = reversed(inherited) when TEST",
]
GUARDS = [
    "forbid buy when price > 2 and TEST",
    "forbid build when count(player.cities) > 1 and TEST",
    "forbid bid when amount > plant.number + N",
    "forbid offer when round > 1 and plant burns oil and TEST",
    "forbid run when plant burns coal and round == 2 and TEST",
]
# What rules show on purpose. These have no `player`.
SHOWS = [
    "shown value omen_is_set: bool = omen > 0",
    "shown value omen_is_high: bool = omen > 4",
    "shown value top_is_dirty: bool = top of deck burns coal",
    "available = take(inherited, 3) when peek(deck) % 2 == 0",
    "turn_order = reversed(inherited) when omen > 6",
    "shown value is_hoarding(player: player): bool = player.stash > 8",
]
EVENTS = ["fuel_bought", "house_built", "plant_bought", "plant_run", "income_paid", "turn_start", "turn_end"]
EVENTS += ["opted_out", "bid_raised", "plant_offered", "plant_scrapped", "sale_over"]
ACTIONS = [
    "pay(player, N)",
    "reward(player, N)",
    "pay(last(order), N)",
    "charge(player, N)",
    "charge(first(order), 9 * N)",
    "give_fuel(player, coal, N)",
    "return_fuel(player, oil, N)",
    "take_fuel(player, first(sources) otherwise SOURCE, oil)",
    "unstock(SOURCE, coal, 1)",
    "restock(SOURCE, garbage, N)",
    "give_counters(player, permit, N)",
    "return_counters(player, permit, N)",
    "for own in player.plants: move_counters(player, own, permit, 1)",
    "move_counters(player, last(order) otherwise player, permit, N)",
    "deal_one(player)",
    "for way in take(first(player.cities).links otherwise [], 2): way.holder = player",
    "tally = tally + N",
    "player.marks = player.marks + 1",
    "player.stash = player.stash + N",
    "omen = omen + N",
    "if round == 2: move lowest(player.plants) to box",
    "if round == 2 and count(player.plants) < 2: move lowest(market) to player",
    "if round == 3: remove_house(player, last(player.cities))",
    "if round == 2: place_house(player, first(c for c in cities if count(c.owners) == 0))",
    "if round == 2: move top of vault to top of deck",
    "if round == 3 and count(vault) < 4 and top of deck != step3: move top of deck to vault",
    "if round == 3 and count(player.plants) < 2: move top of vault to player",
]
CHANCES = ["pick n in numbers(0, 3): pay(player, n)", "pick n in numbers(1, 9): omen = n", "shuffle(vault)"]
QUESTIONS = [
    'let kept = N\nask player "Take it?":\n    pay(player, kept)\nelse:\n    tally = tally + 1',
    'let kept = N\nask player "How many?" for optional n in numbers(0, kept):\n    give_fuel(player, oil, n)',
    'let kept = N\nask last(order) "Which?" for f in fuels:\n    player.stash = kept\n    charge(player, kept)',
    'let card = top of vault\nask player "Gamble?":\n    pay(player, (card.number otherwise 0) % 5)',
    "pass_on(player, N, clockwise_from(player))",
    'ask player "Who?" for rival in players:\n    let kept = N\n    ask rival "{kept}?":\n        pay(rival, kept)',
    'ask player "Discard?" for optional card in player.hand:\n    move card to chips\n    ask player "Why {card}?":\n'
    "        pay(player, 1 if card.kind == ace else 2)",
    'ask player "A permit?":\n    buy_counter(player, permit)',
]
# One ruleset in three has a company.
COMPANY = """\
on opening_moves: pay(firm, 40)
house_limit = 3 when player == firm
played_by = last(order) when player == firm
"""


class Writer:
    def __init__(self, seed, unseen):
        self.random, self.unseen = random.Random(seed), unseen
        self.board = BOARDS[seed % len(BOARDS)]
        self.has_company = seed % 3 == 2

    def number(self):
        kinds = [OPEN, OWN, UNSEEN, UNSEEN] if self.unseen else [OPEN, OPEN, OWN]
        return f"({self.random.choice(self.random.choice(kinds))} % {self.random.randint(3, 4)})"

    def filled(self, template):
        text = template.replace("SOURCE", "south" if self.board.endswith("korea") else "main")
        text = text.replace("TEST", f"N {self.random.choice(['== 0', '> 0', '!= 1'])}")
        head, *rest = text.split("N")
        return head + "".join(self.number() + part for part in rest)

    def handler(self, events, bodies):
        condition = self.random.choice(["", " and TEST"])
        lines = "\n".join(bodies).replace("\n", "\n    ")
        return f"on {self.random.choice(events)} when not player.automatic{condition}:\n    {lines}"

    def rules(self):
        draw = self.random.sample
        rules = [*draw(PRICES, 3), *draw(LIMITS, 2), *draw(GUARDS, 1)]
        actions = ACTIONS + CHANCES * self.unseen
        rules += [self.handler(EVENTS, draw(actions, 2)) for _ in range(4)]
        rules.append(self.handler(["house_built", "plant_bought", "income_paid"], draw(QUESTIONS, 1)))
        rules.append(self.handler(["plant_bought", "income_paid"], draw(QUESTIONS, 1)))
        rules += draw(SHOWS, self.random.randint(0, 2) * self.unseen)
        return [DECLARATIONS, *map(self.filled, rules), *([COMPANY] if self.has_company else [])]


def generated(seed, unseen):
    """A ruleset as data. With `unseen`, rules may depend on what the player concerned cannot see."""
    writer = Writer(seed, unseen)
    return {
        "format": 1,
        "extends": writer.board,
        "players": writer.random.choice([2, 3, 3, 4]),
        "money_hidden": writer.random.random() < 0.85,
        "step_2_cities": 3,
        "end_cities": 7,
        "piles": {"vault": {"hidden": True, "says": "Cards that nobody has seen."}, "chips": {"hidden": True}},
        "cards": {name: {"copies": 5, "hidden": True} for name in ("ace", "deuce")},
        "counters": {"permit": {"prices": {"1-4": 2}}, "point": {}},
        **({"owners": {"firm": {"name": "Firm"}}} if writer.has_company else {}),
        "rules": {f"rule-{n}": {"says": f"Rule {n}.", "rule": f"{text}\n"} for n, text in enumerate(writer.rules())},
    }
