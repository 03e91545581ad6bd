"""Broken files, each with the code that it must give. `#!` marks the line that must be blamed.

A case is the text of variant.yaml, or a mapping of file names to texts whose first is the one checked.
A spreadsheet has no comments, so its marker is taken out before it is written.
"""

from itertools import pairwise

HEAD = "format: 1\nextends: recharged/germany\n"
MARK = "  #!"


def ruleset(body):
    return HEAD + body + "\n"


def rule(text, rest=""):
    lines = "".join(f"      {line}\n" for line in text.split("\n"))
    return ruleset(f"rules:\n  mine:\n    says: A house rule.\n    rule: |\n{lines}{rest}")


def grid_map(regions=5, size=7, cities="", links=""):
    """Regions in a row, each a chain of cities: A0 to A6, B0 to B6 and so on."""
    names = [(f"{region}{place}", region) for region in "ABCDEFG"[:regions] for place in range(size)]
    text = "format: 1\ncities:\n" + "".join(f"  {name}: {{region: {region}}}\n" for name, region in names) + cities
    chain = "".join(f"  - [{a}, {b}, 5]\n" for (a, _), (b, _) in pairwise(names))
    return f"{text}links:\n{chain}{links}"


def on_map(map_text, body="", mark=""):
    return {"variant.yaml": f"format: 1\nextends: recharged\nmap: map.yaml{mark}\n{body}\n", "map.yaml": map_text}


def with_sheet(body, sheet):
    return {"variant.yaml": ruleset(body), "sheet.csv": sheet}


def module(body):
    return f"format: 1\n{body}\n"


REPLACES = "rules:\n  double-storage:{}\n    replace: true\n    says: More.\n    rule: plant_storage = 3 * plant.burns"

ERRORS = [
    # The file as a whole
    ("empty-file", "#!\n"),
    ("yaml-syntax", ruleset("about: a: b  #!")),
    ("duplicate-key", ruleset("start_money: 60\nstart_money: 70  #!")),
    ("missing-key", "name: Mine  #!\nextends: recharged/germany\n"),
    ("missing-key", "format: 1  #!\nmap: germany\n"),
    ("bad-value", "extends: recharged/germany\nformat: 2  #!\n"),
    ("unknown-key", "format: 1\nextend: recharged/germany  #!\n"),
    ("unknown-ruleset", "format: 1\nextends: recharged/germny  #!\n"),
    ("unknown-ruleset", "format: 1\nextends: germany  #!\n"),
    ("missing-file", "format: 1\nextends: parent.yaml  #!\n"),
    ("inheritance-cycle", "format: 1\nextends: variant.yaml  #!\n"),
    ("wrong-file-type", "format: 1  #!\nruleset: recharged/germany\nplayers: [Ann, Bob]\n"),
    ("unknown-key", ruleset("start_mony: 60  #!")),
    ("unknown-key", ruleset("cards_removed: 3  #!")),
    ("merge-key", ruleset("refill:\n  coal: &a {step 1: 3}\n  oil:\n    <<: *a  #!")),
    ("too-deep", ruleset("refill: " + "[" * 80 + "]" * 80 + "  #!")),
    # Player counts, sections and modules
    ("bad-player-count", ruleset("players: 6-2  #!")),
    ("bad-player-count", ruleset("players: 2-12  #!")),
    ("bad-player-count", ruleset("players: []  #!")),
    ("bad-player-count", ruleset("players: 3-4  #!\nmodules: [trust]")),
    ("bad-value", ruleset("players: two  #!")),
    ("unknown-name", ruleset("sections:\n  - when: {edition: clasic}  #!\n    start_money: 60")),
    ("missing-key", ruleset("sections:\n  - start_money: 60  #!")),
    ("wrong-type", ruleset("sections:\n  - when: {players: 6}\n    start_money: lots  #!")),
    ("unknown-module", ruleset("modules: [trsut]  #!")),
    ("incompatible", "format: 1\nextends: recharged/japan\nmodules: [default-starting-cities]  #!\n"),
    (
        "module-clash",
        {
            "variant.yaml": ruleset("modules: [a.yaml, b.yaml]"),
            "a.yaml": module(REPLACES.format("")),
            "b.yaml": module(REPLACES.format(MARK)),
        },
    ),
    # Settings and tables
    ("wrong-type", ruleset("start_money: sixty  #!")),
    ("wrong-type", ruleset("start_money: 60.5  #!")),
    ("wrong-type", ruleset("start_money:  #!")),
    ("wrong-type", ruleset("start_money: remove  #!")),
    ("wrong-type", ruleset("money_hidden: no  #!")),
    ("wrong-type", ruleset("payment: [10, 22, 33]  #!")),
    ("bad-value", ruleset("start_money: -5  #!")),
    ("bad-value", ruleset("start_money: 99999999999999999999  #!")),
    ("bad-value", ruleset("refill: {}  #!")),
    ("missing-value", ruleset("opening_price: {coal:3}  #!")),
    ("unknown-key", ruleset("refill:\n  coal: 3\n  oyl: 2  #!")),
    ("unknown-key", ruleset("end_cities:\n  3: 15  #!")),
    ("unknown-name", ruleset("top_plants: [41]  #!")),
    ("duplicate-key", ruleset("start_money:\n  2-4 players: 60\n  4-6 players: 70  #!")),
    ("table-hole", ruleset("tables:\n  fee:\n    says: A fee.\n    values: {step 1: 1, step 2: 2}  #!")),
    ("unknown-name", ruleset("tables:\n  fee: {values: 3}  #!")),
    ("duplicate-name", ruleset("tables:\n  payment: {says: Mine., values: 3}  #!")),
    ("missing-file", ruleset("refill: sheet.csv  #!")),
    ("wrong-type", with_sheet("refill: sheet.csv", "players,step,coal\n2,1,3\n2,2,four  #!\n")),
    ("unknown-key", with_sheet("refill: sheet.csv", "players,step,cole  #!\n2,1,3\n2,2,4\n")),
    ("duplicate-key", with_sheet("payment: sheet.csv", "cities,payment\n1,22\n1,23  #!\n")),
    # Plants, fuels, piles and phases
    ("missing-key", ruleset("plants:\n  41: {fuel: coal, burns: 2}  #!")),
    ("bad-value", ruleset("plants:\n  41: {fuel: coal, powers: 6}  #!")),
    ("unknown-name", ruleset("plants:\n  4: {fuel: cole}  #!")),
    ("unknown-key", ruleset("plants:\n  4: {power: 2}  #!")),
    ("unknown-key", ruleset("plants:\n  41: remove  #!")),
    ("duplicate-key", ruleset("plants:\n  4: {powers: 2}\n  04: {powers: 3}  #!")),
    ("duplicate-key", with_sheet("plants: sheet.csv", "number,fuel,burns,powers\n4,coal,2,1\n04,oil,2,1  #!\n")),
    ("wrong-type", with_sheet("plants: sheet.csv", "number,fuel,burns,powers\n4,coal,two,1  #!\n")),
    ("missing-column", with_sheet("plants: sheet.csv", "fuel,burns,powers  #!\ncoal,2,1\noil,2,1\n")),
    ("unknown-name", ruleset("fuels:\n  coal: remove  #!")),
    ("needs-quotes", ruleset("fuels:\n  coal:\n    colour: #112233\n").replace("    colour", "    #!+\n    colour")),
    ("token-total", ruleset("fuels:\n  coal: {tokens: 20}  #!")),
    ("token-total", ruleset("fuel_markets:\n  main:\n    tracks:\n      coal: {1-8: 4}  #!")),
    ("bad-value", ruleset("fuel_markets:\n  main:\n    tracks:\n      coal: {8-1: 3}  #!")),
    ("unknown-name", ruleset("piles:\n  deck_top: remove  #!")),
    ("bad-value", ruleset("piles:\n  deck: remove  #!")),
    ("unknown-name", ruleset("cards:\n  step3: remove  #!")),
    ("unknown-name", ruleset("round: [auction, resorces, build, bureaucracy]  #!")),
    ("bad-value", ruleset("round: []  #!")),
    ("bad-value", ruleset("slots: []  #!")),
    ("unknown-name", ruleset("players: 4\nphases:\n  bureaucracy: remove  #!")),
    ("unknown-name", ruleset("cities:\n  Esen: {slots: [{price: 5}]}  #!")),
    ("unknown-name", ruleset("city_groups:\n  ports:\n    cities: [Kiel, Hamborg]  #!")),
    # Named rules
    ("missing-key", ruleset("rules:\n  mine:  #!\n    rule: income = 5")),
    ("wrong-type", ruleset("rules:\n  mine: income = 5  #!")),
    ("duplicate-rule", ruleset("rules:\n  income:  #!\n    says: Less.\n    rule: income = 5")),
    ("unknown-rule", ruleset("disable: [discuont]  #!")),
    ("unknown-name", ruleset("disable:\n  - discount-unsold\n  - drawing  #!")),
    ("no-end", ruleset("disable: [game-end]  #!")),
    ("order-cycle", ruleset("rules:\n  a: {says: A., rule: income = 1, before: a}  #!")),
    ("joined-lines", ruleset("rules:\n  a:\n    says: A.\n    rule: >  #!\n      income = 1\n      house_limit = 20")),
    ("joined-lines", ruleset("rules:\n  a:\n    says: A.\n    rule:\n      #!+\n      income = 1\n      income = 2")),
    # The language
    ("syntax", rule("forbid build when step = 1  #!")),
    ("syntax", rule("on game_start  #!\n    shuffle(deck)")),
    ("syntax", rule("income = (inherited + 1  #!")),
    ("syntax", rule("income = inherited * 1.5  #!")),
    ("syntax", rule("if step == 2:  #!\n    income = 3")),
    ("syntax", rule("forbid build when city == \u201cEssen\u201d  #!")),
    ("unknown-name", rule("fuel_price = 1 when fuel == cole  #!")),
    ("unknown-name", rule('forbid build when city == "Esen"  #!')),
    ("unknown-name", rule("forbid build when city == Essen  #!")),
    ("unknown-name", rule("forbid build when city.port  #!")),
    ("unknown-name", rule("forbid pass  #!")),
    ("unknown-name", rule("on house_build:  #!\n    pay(player, 1)")),
    ("unknown-name", rule("on round_end:\n    pay(player, 1)  #!")),
    ("type-mismatch", rule("forbid build when player.money  #!")),
    ("wrong-arguments", rule("on house_built:\n    pay(1)  #!")),
    ("maybe-none", rule("income = highest(player.plants).number  #!")),
    ("read-only", rule("on house_built:\n    player.money = 5  #!")),
    ("misplaced", rule("on house_built:\n    pay(player, inherited)  #!")),
    ("too-large", rule("income = 12345678901234567890  #!")),
    ("too-deep", rule("income = " + " + ".join(["1"] * 500) + "  #!")),
    ("endless", rule("income = income(player, powered) + 1  #!")),
    ("endless", rule("procedure a():\n    b()\nprocedure b():\n    a()  #!\non round_end:\n    a()")),
    ("endless", rule("event ping()\non ping, round_end:\n    ping()  #!")),
    # Maps, and what a ruleset asks of them
    ("unknown-map", ruleset("map: germny  #!")),
    ("missing-file", ruleset("map: nowhere.yaml  #!")),
    ("wrong-file-type", ruleset("map: cities.csv  #!")),
    ("unknown-city", on_map(grid_map(links="  - [A0, Z9, 3]  #!\n"))),
    ("duplicate-link", on_map(grid_map(links="  - [A1, A0, 3]  #!\n"))),
    ("duplicate-key", on_map(grid_map(cities="  A0: {region: B}  #!\n"))),
    ("stranded-city", on_map(grid_map(cities="  Isle: {region: A}  #!\n"))),
    ("no-zone", on_map(grid_map(regions=4), mark=MARK)),
    ("no-zone", ruleset("regions_in_play: {4 players: 0}  #!")),
    ("no-zone", rule("zone_allowed = false  #!")),
    ("out-of-reach", ruleset("end_cities: {3 players: 22}  #!")),
    ("out-of-reach", ruleset("players: 2\nhouse_limit: 17  #!")),
    ("out-of-reach", on_map(grid_map(size=5), "players: 3", MARK)),
    ("unknown-name", "format: 1\nextends: recharged/central-europe\nmap: germany  #!\n"),
    ("unknown-name", module("rules:\n  a:\n    says: A.\n    rule: income = incom  #!")),
]

WARNINGS = [
    ("falling-income", ruleset("payment:\n  4: 54\n  5: 46  #!")),
    ("falling-income", ruleset("payment:\n  4: 540  #!\n  5: 64")),
    ("unused", ruleset("tables:\n  fee: {says: A fee., values: 3}  #!")),
    ("unused", ruleset("refill:\n  coal: {step 4: 2}  #!")),
    ("unused", ruleset("phases:\n  taxes: {kind: automatic}  #!")),
    ("unused", ruleset("setup: [stock_markets, opening_moves, gifts]  #!")),
    ("unused", rule("var built: number = 0  #!")),
    ("odd-step", rule("forbid build when step == 4  #!")),
    ("odd-step", rule("forbid build when step > 3  #!")),
    ("odd-step", rule("forbid build when step in [0, 1]  #!")),
    ("unused", rule("value incom: number = 3  #!")),
    ("unused", rule("procedure tidy():  #!\n    shuffle(deck)")),
    ("unused", rule("event storm()  #!\non storm:\n    shuffle(deck)")),
    ("unused", rule("on opening_moves:  #!\n    shuffle(deck)", "setup: [stock_markets]")),
    ("shadowed-name", rule("value start_money: number = 60  #!")),
    ("shadowed-name", ruleset("tables:\n  income: {says: Mine., values: 3}  #!")),
    ("unsold-fuel", ruleset("fuel_markets:\n  main:\n    tracks: {uranium: remove}  #!")),
    ("closed-slot", ruleset("slots:\n  - {price: 10}\n  - {price: 15}\n  - {price: 20, step: 4}  #!\n  - {price: 9}")),
    ("odd-price", ruleset("opening_price: {oil: 30}  #!")),
    ("odd-refill", ruleset("refill:\n  oil: {4 players: {step 2: 44}}  #!")),
    ("odd-threshold", ruleset("end_cities: {4 players: 7}  #!")),
    ("crowded-zone", ruleset("players: 4\nslots: [{price: 10}]  #!")),
    ("folded-rule", ruleset("rules:\n  a:\n    says: A.\n    #!+\n    rule: income = 1\n      when step == 3")),
    ("no-map", "format: 1\nextends: recharged  #!\n"),
    (
        "odd-region",
        on_map(grid_map(cities="  Z: {region: Z}  #!\n", links="  - [A0, Z, 5]\n"), "players: 6\nregions_in_play: 6"),
    ),
]


# What people write out of habit, and what the help must say.
HABITS = [
    ("forbid buy when fuel == coal or oil", "`fuel in [coal, oil]`"),
    ("forbid buy when fuel != coal and oil", "`fuel not in [coal, oil]`"),
    ('forbid build when city == "Essen" or "Kiel"', '`city in ["Essen", "Kiel"]`'),
    ("forbid build when step == 2 or 3", "`step in [2, 3]`"),
    ("forbid build when step == 2 or player.money", "`player.money > 0`"),
    ('forbid build when "Essen"', '`city == "Essen"`'),
    ("fuel_price = fuel_price + 1", "`fuel_price = inherited + 1`"),
    ("coal_price = 3", "`fuel_price = inherited + 1 when fuel == coal`"),
    ("forbid build when city.region == Västra Götaland", 'in quotes: "Västra Götaland"'),
    ("forbid build when city == Frankfurt am Main and step == 1", 'in quotes: "Frankfurt am Main"'),
    ("forbid buy uranium when step == 1", "`forbid MOVE when TEST`"),
    ("forbid build in Kiruna", "`forbid MOVE when TEST`"),
    ("income = inherited + 10%", "`inherited * 110 / 100`"),
    ("income = inherited - 25% when step == 1", "`inherited * 75 / 100`"),
    ("income = inherited * 1,5", "`* 3 / 2`"),
    ("income = inherited * 1.5", "`* 3 / 2`"),
    ("if step == 2 then fuel_price = 1", "`NAME = ... when TEST`"),
    ("on round_end:\n    if step == 2 then shuffle(deck)", "without `then`"),
    ("on game_start: player.money = 70", "`for player in players:`"),
]


def write(case, folder):
    """Write the files. Returns the one to check, and the file and line that are marked.

    `#!+` on a line of its own marks the next line.
    """
    files, marked = {"variant.yaml": case} if isinstance(case, str) else case, None
    for name, text in files.items():
        for number, line in enumerate(text.split("\n"), 1):
            if "#!" in line:
                marked = (str(folder / name), number + line.endswith("#!+"))
        (folder / name).write_text(text.replace(MARK + "\n", "\n"), encoding="utf-8")
    return str(folder / next(iter(files))), marked
