"""Links as things, and the path of a build. The expected costs are added up from the maps by hand."""

import pytest
from writing import played, variant, with_rule, write

import gridrules
from gridrules import IllegalMove, Move, RuleError, RulesetError
from gridrules.mapmaking.spreadsheet_export import map_files
from gridrules.maps.loading import load_map

# From Ayr to Dale, the ways through Bude and through Cork Head both cost 5. The direct one costs 9.
DIAMOND = """
    format: 1
    cities: {Ayr: {}, Bude: {}, Cork Head: {}, Dale: {}}
    links:
      - [Ayr, Bude, 2, {sea: true}]
      - [Bude, Dale, 3]
      - [Ayr, Cork Head, 4, {toll: 2}]
      - [Cork Head, Dale, 1]
      - [Ayr, Dale, 9]
"""
CLAIM = """
    var link.owner: player or none = none
    on house_built:
        for link in path:
            link.owner = player
"""


def on_diamond(folder, rule, more=""):
    write(folder, "diamond.yaml", DIAMOND)
    return with_rule(folder, rule, f"map: diamond.yaml\nregions_in_play: 1\n{more}")


def building(ruleset, cities=("Ayr",), **given):
    return ruleset.new_game(3, 1, given={"phase": "build", "turn": "Ann", "cities": {"Ann": list(cities)}} | given)


def builds(game):
    view = game.view("Ann")
    return {str(move): view.cost(move) for move in view.legal_moves() if move.what == "Dale"}


def test_each_tied_path_is_a_move_and_is_shown_before_the_build(tmp_path):
    game = building(on_diamond(tmp_path, CLAIM))
    assert builds(game) == {"build Dale": 15, "build Dale via Ayr - Cork Head": 15}
    assert game.view("Ann").path("build Dale") == ("Ayr", "Bude", "Dale")
    assert game.view("Ann").path("build Dale via Ayr - Cork Head") == ("Ayr", "Cork Head", "Dale")


@pytest.mark.parametrize("via", ["Ayr - Cork Head", "Ayr, Cork Head", "Cork Head", "cork head"])
def test_a_path_is_chosen_by_its_cities_or_by_one_of_them(tmp_path, via):
    game = building(on_diamond(tmp_path, CLAIM))
    game.play(f"build Dale via {via}")
    assert game.view(None).variables["owner"] == {"Ayr - Cork Head": "Ann", "Cork Head - Dale": "Ann"}


def test_a_path_that_is_not_among_the_cheapest_is_refused_with_those_that_are(tmp_path):
    game = building(on_diamond(tmp_path, CLAIM))
    with pytest.raises(IllegalMove, match="it can be reached via Ayr - Bude or via Ayr - Cork Head"):
        game.play("build Dale via Leeds")


@pytest.mark.parametrize(
    ("cities", "reason"),
    [((), "a first house needs no path, so this move is `build Dale`"), (("Dale",), "Ann already has a house in Dale")],
)
def test_a_path_is_not_blamed_where_none_would_do(tmp_path, cities, reason):
    assert building(on_diamond(tmp_path, CLAIM), cities).view("Ann").why_not("build Dale via Bude") == reason


def test_a_chosen_path_survives_saving(tmp_path):
    game = building(on_diamond(tmp_path, CLAIM))
    game.play("build Dale via Ayr - Cork Head")
    game.save(tmp_path / "game.yaml")
    assert gridrules.load_game(tmp_path / "game.yaml").view(None).variables == game.view(None).variables


def test_there_is_no_choice_of_path_where_no_rule_cares(tmp_path):
    assert builds(building(on_diamond(tmp_path, "link_cost = link.cost"))) == {"build Dale": 15}


def test_a_plain_build_avoids_a_path_that_is_forbidden(tmp_path):
    game = building(on_diamond(tmp_path, "forbid build when any(link.sea for link in path)"))
    assert builds(game) == {"build Dale": 15}
    assert game.view("Ann").path("build Dale") == ("Ayr", "Cork Head", "Dale")
    assert game.view("Ann").why_not("build Dale via Bude") == game.view("Ann").why_not("build Bude") == "My rule."


def test_a_plain_build_takes_the_path_that_a_rule_makes_cheaper(tmp_path):
    game = building(on_diamond(tmp_path, "slot_price = price - sum(link.toll for link in path)"))
    assert builds(game) == {"build Dale": 13, "build Dale via Ayr - Bude": 15}
    assert game.view("Ann").cheapest_house() == Move("build", "Bude")  # 12, as is Cork Head, which comes later


def test_a_crossing_is_told_with_its_direction_and_its_price_before_the_house(tmp_path):
    rule = """
        var arrivals: list of city = []
        var prices: list of number = []
        link_cost = 0 when player has destination
        on link_crossed:
            arrivals = arrivals + [destination]
            prices = prices + [price]
    """
    game = building(on_diamond(tmp_path, rule), ["Dale"])
    game.play("build Ayr via Bude")
    assert game.view(None).variables["arrivals"] == ["Bude", "Ayr"]
    assert game.view(None).variables["prices"] == [3, 2]


def test_a_house_that_a_rule_builds_has_a_path_too(tmp_path):
    game = building(on_diamond(tmp_path, CLAIM + '    on turn_end:\n        build_house(player, "Dale")'))
    game.play("pass")
    assert game.view(None).variables["owner"] == {"Ayr - Bude": "Ann", "Bude - Dale": "Ann"}


def test_path_still_names_the_route_and_another_route_crosses_nothing(tmp_path):
    rule = """
        var crossed: number = 9
        route_cost = 1 when route != path
        on house_built:
            crossed = count(path)
    """
    game = building(on_diamond(tmp_path, rule, "routes: {air: {says: By air.}}"))
    game.play("build Dale via air")
    assert (game.view("Ann").money(), game.view(None).variables["crossed"]) == (39, 0)


def test_an_authors_own_link_and_links_keep_their_meaning(tmp_path):
    rule = "value link: number = 1\nvalue links: number = 2\nlink_cost = link + links"
    assert builds(building(on_diamond(tmp_path, rule))) == {"build Dale": 13}


@pytest.mark.parametrize(
    ("values", "used", "price"),
    [
        ("{Ayr - Bude: 7, Bude - Dale: 7, Ayr - Cork Head: 7, Cork Head - Dale: 7, Dale - Ayr: 1}", "link", 11),
        ("{0-8: 7, 9+: 2}", "cost", 12),
        ("{0 - 8: 7, 9+: 2}", "cost", 12),
    ],
)
def test_a_table_by_link_is_by_links_only_if_it_names_one(tmp_path, values, used, price):
    table = f"tables: {{fare: {{says: The fare., by: [link], values: {values}}}}}"
    assert builds(building(on_diamond(tmp_path, f"link_cost = fare({used})", table))) == {"build Dale": price}


def test_an_unknown_link_is_reported_with_a_near_name(tmp_path):
    with pytest.raises(RulesetError, match="did you mean 'Ayr - Bude'"):
        on_diamond(tmp_path, 'link_cost = 0 when link == "Ayr-Bude"')


def test_asking_for_the_link_between_unlinked_cities_names_the_rule(tmp_path):
    rule = """
        link_cost = link.cost
        on game_start:
            for player in order:
                pay(player, link_cost(player, "Bude", "Cork Head", 1) otherwise 0)
    """
    with pytest.raises(RuleError, match="'mine' failed: no link joins Bude and Cork Head"):
        on_diamond(tmp_path, rule).new_game(3, 1)


def test_at_most_eight_paths_are_offered_on_a_grid(tmp_path):
    cities = {f"c{x}{y}": {} for x in range(5) for y in range(5)}
    links = [[f"c{x}{y}", f"c{x + 1}{y}", 0] for x in range(4) for y in range(5)]
    links += [[f"c{x}{y}", f"c{x}{y + 1}", 0] for x in range(5) for y in range(4)]
    write(tmp_path, "grid.yaml", f"format: 1\ncities: {cities}\nlinks: {links}")
    view = building(with_rule(tmp_path, CLAIM, "map: grid.yaml\nregions_in_play: 1"), ["c00"]).view("Ann")
    paths = [view.path(move) for move in view.legal_moves() if move.what == "c44"]
    assert len(set(paths)) == 8 and {len(path) for path in paths} == {9}


def test_kept_link_prices_never_change_a_game(tmp_path):
    """Reading the player order keeps the prices from being kept."""
    rule = CLAIM + "    link_cost = 1 when link.owner == player"
    kept, anew = (played(with_rule(tmp_path, rule + more), 3) for more in ("", " and count(order) > 0"))
    assert kept.over and kept.moves == anew.moves


def test_further_columns_of_links_are_attributes_and_come_back_from_an_export(tmp_path):
    write(tmp_path, "links.csv", "from,to,cost,Sea cable,toll,2nd look\nAyr,Bude,2,yes,3,odd\nBude,Cork,4,no,,\n")
    game_map = load_map(str(write(tmp_path, "m.yaml", "format: 1\ncities: {Ayr: , Bude: , Cork: }\nlinks: links.csv")))
    assert [link.attributes for link in game_map.links] == [{"sea_cable": True, "toll": 3}, {"sea_cable": False}]
    (tmp_path / "links.csv").write_bytes(map_files(game_map, "m", as_workbook=False)["m.links.csv"])
    assert load_map(str(tmp_path / "m.yaml")).links == game_map.links


def test_a_column_of_notes_does_not_change_the_rules_of_a_saved_game(tmp_path):
    write(tmp_path, "m.yaml", "format: 1\ncities: {Ayr: , Bude: }\nlinks: links.csv")
    prints = set()
    for links in ("from,to,cost\nAyr,Bude,2\n", "from,to,cost,note\nAyr,Bude,2,too dear?\n"):
        write(tmp_path, "links.csv", links)
        prints.add(variant(tmp_path, "map: m.yaml\nregions_in_play: 1").new_game(3, 1).record()["fingerprint"])
    assert len(prints) == 1


@pytest.mark.parametrize(
    ("link", "complaint"),
    [("[Ayr, Bude, 2, sea]", "attributes"), ("[Ayr, Bude, 2, {cost: 3}]", "cost"), ("[Ayr, Bude, 2, {a: [1]}]", "a")],
)
def test_a_links_attributes_are_checked(tmp_path, link, complaint):
    with pytest.raises(RulesetError) as caught:
        load_map(str(write(tmp_path, "m.yaml", f"format: 1\ncities: {{Ayr: , Bude: }}\nlinks:\n  - {link}")))
    assert caught.value.diagnostics[0].where.line == 4 and complaint in str(caught.value)
