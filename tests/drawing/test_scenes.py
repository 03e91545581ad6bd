import xml.etree.ElementTree as ET

import pytest
from ruleset_sample import one_edition_each

import gridrules
from gridrules.drawing import SceneSlot, board_svg
from gridrules.drawing.scenes import ruleset_scene, view_scene
from gridrules.maps.loading import load_map


def scene_of(name):
    return ruleset_scene(gridrules.load(name))


def stock(scene, market, fuel):
    (track,) = [track for track in scene.tracks if (track.market, track.fuel) == (market, fuel)]
    return {space.price: (space.tokens, space.capacity) for space in track.spaces}


def play_until(game, done):
    bot = gridrules.bot("simple", seed=1)
    while not done(game.view(None)):
        game.play(bot.choose(game.view(game.turn)))
    return game


def test_the_opening_market_and_payments_are_the_rulebooks():
    scene = scene_of("classic/germany")
    assert stock(scene, "main", "oil") == {price: (3 * (price >= 3), 3) for price in range(1, 9)}
    assert [price for price, (tokens, _) in stock(scene, "main", "uranium").items() if tokens] == [14, 16]
    assert (scene.payments[0], scene.payments[1], scene.payments[-1], len(scene.payments)) == (10, 22, 150, 21)


def test_a_board_for_real_pieces_has_no_token_printed_on_it():
    assert 'class="token"' not in board_svg(scene_of("classic/benelux"))


def test_special_cities_have_their_own_slots_and_a_tag():
    scene = scene_of("recharged/japan")
    assert scene.slots["Tokyo"] == [SceneSlot(10, 1), SceneSlot(10, 1), SceneSlot(20, 3)]
    assert scene.slots["Matsue"] == [SceneSlot(15, 2), SceneSlot(20, 3)]
    assert (scene.notes["Tokyo"], scene.notes["Kyoto"]) == (["starting"], [])


def test_a_regions_attribute_tags_its_cities():
    notes = scene_of("classic/central-europe").notes
    assert (notes["Praha"], notes["Wien"]) == (["nuclear"], [])


def test_each_market_has_its_own_tracks_and_a_pool_its_price():
    korea = scene_of("recharged/korea")
    assert [track.fuel for track in korea.tracks if track.market == "north"] == ["coal", "oil", "garbage"]
    assert [(pool.fuel, pool.price) for pool in scene_of("recharged/usa").pools] == [("coal", 8)]
    assert not scene_of("classic/usa").pools


def test_links_cost_what_the_rules_say_in_each_direction():
    costs = scene_of("examples/river-valley").link_costs
    assert costs["Pinefall", "Highspring"] == 8 + 4
    assert costs["Oakford", "Pinefall"] is None
    assert ("Highspring", "Pinefall") not in costs


def test_a_view_shows_its_own_money_alone():
    game = gridrules.load("recharged/germany").new_game(2, seed=1)
    assert {owner.name: owner.money for owner in view_scene(game.view("Bob")).owners} == {
        "Ann": None,
        "Bob": 50,
        "Trust": None,
    }
    assert [owner.money for owner in view_scene(game.view(None)).owners] == [None] * 3


def test_a_scene_is_the_same_whatever_the_viewer_cannot_see():
    view = play_until(gridrules.load("recharged/germany").new_game(3, seed=2), lambda v: v.round == 3).view("Ann")
    assert view_scene(view) == view_scene(view.sample(9).view("Ann"))


def test_a_hidden_variable_leaves_no_tag(tmp_path):
    (tmp_path / "secret.yaml").write_text(
        "format: 1\nname: Secret\nextends: classic/germany\nrules:\n  gold:\n    says: Gold.\n    rule: |\n"
        "      hidden var city.gold: bool = false\n      var city.known: bool = false\n      on game_start:\n"
        "          for city in cities:\n              city.gold = true\n              city.known = true\n"
    )
    view = gridrules.load(tmp_path / "secret.yaml").new_game(3, seed=1).view("Ann")
    assert {note for notes in view_scene(view).notes.values() for note in notes} == {"known"}


def test_markers_the_discount_and_the_bid_are_tags():
    game = gridrules.load("recharged/germany", ["default-starting-cities"]).new_game(3, seed=1)
    view = play_until(game, lambda view: view.phase == "auction").view(None)
    scene = view_scene(view)
    assert sum(notes == ["marked"] for notes in scene.notes.values()) == 3
    assert [plant.note for plant in scene.position.market] == ["discount"] + [""] * 7
    assert [plant.available for plant in scene.position.market] == [True] * 4 + [False] * 4
    game.play(f"offer {view.market[1]} 20")
    assert view_scene(game.view(None)).position.market[1].note == f"{view.turn} bids 20"


def test_things_draw_themselves_at_the_size_of_a_screen():
    ruleset = gridrules.load("classic/benelux")
    game = ruleset.new_game(3, seed=1)
    for thing in (load_map("benelux"), ruleset, game, game.view("Ann")):
        root = ET.fromstring(thing._repr_svg_())
        assert max(int(root.get("width")), int(root.get("height"))) == 900
        assert "Amsterdam" in "".join(root.itertext())
    assert "money 50" in game.view("Ann")._repr_svg_()
    assert "money 50" not in game._repr_svg_()


def test_an_edition_alone_has_no_picture():
    assert gridrules.load("classic")._repr_svg_() is None


@pytest.mark.slow
@pytest.mark.parametrize("name", one_edition_each(1))
def test_every_built_in_game_can_be_drawn_from_start_to_end(name):
    ruleset = gridrules.load(name)
    game, bot = ruleset.new_game(min(ruleset.player_counts), seed=1), gridrules.bot("simple", seed=1)
    while not game.over:
        assert view_scene(game.view(game.turn)).position.caption.endswith(f"{game.turn} to move")
        game.play(bot.choose(game.view(game.turn)))
    houses = sum(owner is not None for slots in game.view(None).houses.values() for owner in slots)
    assert board_svg(view_scene(game.view(None))).count('class="house"') >= houses > 20


@pytest.mark.parametrize(
    ("test", "prices"),
    [
        ("", [14, 19, 24]),
        (" and step == 1", [10, 15, 20]),
        (" and round == 1", [10, 15, 20]),
        (" and player.money > 0", [10, 15, 20]),
    ],
)
def test_slots_show_the_rules_prices_if_only_the_city_decides_them(test, prices, tmp_path):
    rule = f'slot_price = inherited + 4 when city == "Essen"{test}'
    (tmp_path / "a.yaml").write_text(
        f"format: 1\nextends: classic/germany\nrules:\n  a:\n    says: A.\n    rule: {rule}\n"
    )
    slots = scene_of(tmp_path / "a.yaml").slots
    assert [[slot.price for slot in slots[city]] for city in ("Essen", "Kiel")] == [prices, [10, 15, 20]]


def test_the_city_track_marks_step_2_and_the_end_for_each_player_count():
    aids = scene_of("classic/germany").play_aids
    assert aids.milestones == {
        6: ["Step 2\n6 players"],
        7: ["Step 2\n3-5 players"],
        10: ["Step 2\n2 players"],
        14: ["End\n6 players"],
        15: ["End\n5 players"],
        17: ["End\n3-4 players"],
        21: ["End\n2 players"],
    }
    assert (aids.order_places, aids.current_market, aids.future_market) == (6, 4, 4)


def test_the_legend_explains_each_tag():
    assert "uranium" in scene_of("classic/central-europe").legend["nuclear"]


def test_a_position_shows_named_plants_and_a_rival_that_competes(tmp_path):
    (tmp_path / "a.yaml").write_text(
        "format: 1\nextends: examples/solo\nplants: {sun: {number: 1, label: 1½, powers: 1}}\nopening_plants: [sun]\n",
        encoding="utf-8",
    )
    scene = view_scene(gridrules.load(tmp_path / "a.yaml").new_game(1, seed=1).view(None))
    shown = [*scene.position.market, *(plant for owner in scene.owners for plant in owner.plants)]
    assert [plant.label for plant in shown if plant.number == "sun"] == ["1½"]
    assert scene.owners[1].money is not None


def test_a_slot_that_a_rule_shuts_to_everybody_is_crossed_out():
    view = gridrules.load("classic/manhattan").new_game(3, 1).view("Ann")
    scene = view_scene(view)
    assert scene.barred == {(city, 0) for city in view.variables["blocked"]} != set()
    assert board_svg(scene).count('class="barred"') == len(scene.barred)
    assert not view_scene(gridrules.load("classic/germany").new_game(3, 1).view("Ann")).barred


def test_a_printed_market_has_the_spaces_that_open_later():
    scene = ruleset_scene(gridrules.load("recharged/australia"), 4)
    coal = next(track for track in scene.tracks if track.fuel == "coal")
    assert [(space.price, space.tokens) for space in coal.spaces][-3:] == [(8, 3), (9, 0), (10, 0)]
