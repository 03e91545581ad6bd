"""Owners, notes and lit houses on the board."""

from game.test_links import building, on_diamond

import gridrules
from gridrules.drawing import board_svg
from gridrules.drawing.scenes import ruleset_scene, view_scene


def test_an_owned_link_shows_its_owner():
    game = building(gridrules.load("examples/owned-lines"), ["Essen"], owner={"Essen - Düsseldorf": "Bob"})
    scene = view_scene(game.view(None))
    assert (scene.link_owners, scene.link_notes) == ({("Düsseldorf", "Essen"): ["Bob"]}, {})
    assert board_svg(scene).count('class="link-owner" data-owner="Bob"') == 1


def test_a_link_shows_the_attributes_that_rules_read_and_its_variables_but_not_its_cost_twice(tmp_path):
    rule = """
        var link.tile: number = 0
        var link.wear: number = 0
        var broken: link or none = none
        link_cost = link.tile when link.sea
    """
    ruleset = on_diamond(tmp_path, rule)
    printed = ruleset_scene(ruleset, 3)
    assert (printed.link_notes, printed.legend) == ({("Ayr", "Bude"): ["sea"]}, {"sea": "My rule."})
    game = building(ruleset, tile={"Ayr - Bude": 7}, wear={"Ayr - Bude": 1}, broken="Dale - Ayr")
    assert view_scene(game.view(None)).link_notes == {("Ayr", "Bude"): ["sea", "wear 1"], ("Ayr", "Dale"): ["broken"]}


def test_lit_houses_are_marked_where_it_matters_which_they_are():
    given = {"phase": "bureaucracy", "turn": "Ann", "cities": {"Ann": ["Berlin", "Kiel"]}, "plants": {"Ann": [18]}}
    for name, lit in (("examples/city-demand", {("Kiel", 0)}), ("examples/batteries", set())):
        game = gridrules.load(name).new_game(3, 1, given=given | {"ran": [18]})
        assert view_scene(game.view(None)).lit == lit
