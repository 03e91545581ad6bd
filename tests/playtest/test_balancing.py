"""`gridrules balance`. The rulesets are spoiled so plainly that no bot could hide it."""

import json
from itertools import pairwise

import pytest
from click.testing import CliRunner
from playtest.playtesting import SHORT, variant

import gridrules
from gridrules.cli.main import cli
from gridrules.game.inspection import program_for
from gridrules.playtest.balancing.balancer import Balanced, BalanceRequest, balance, falls_short
from gridrules.playtest.balancing.goals import Goal, goals_like
from gridrules.playtest.balancing.level_search import LevelSearch
from gridrules.playtest.balancing.parameters import layer_of, parameters_of
from gridrules.playtest.balancing.response_model import ResponseModel, SearchTrial
from gridrules.playtest.running.batch import Batch
from gridrules.playtest.running.batch_runner import BatchRunner
from gridrules.playtest.statistics.measures import WIN, FigureKey
from gridrules.playtest.statistics.tally import Tally, sums_of
from gridrules.source.files import write_file
from gridrules.source.shared_file import Shared, packed

QUICK = ["--bots", "simple", "--games", "30", "--jobs", "1"]
DEAR_COAL = SHORT + "opening_price: {coal: 6}\n"


def run(*arguments):
    return CliRunner().invoke(cli, ["balance", *map(str, arguments)])


def with_levels(original, path, **levels):
    """The original under a written layer with these parameters set; `refill_coal` is the parameter `refill.coal`."""
    parameters = parameters_of(original, 4)
    chosen = tuple(levels.pop(parameter.name.replace(".", "_"), 0) for parameter in parameters)
    assert not levels
    balanced = Balanced(original, layer_of(original, 4, parameters, chosen), {"changes": [], "stopped": False})
    write_file(path, balanced.text(path), overwrite=False)
    return gridrules.load(path)


def figures(ruleset, players, table):
    return [figure.value for _, figure in program_for(ruleset, players).lookups[table].grid()]


def test_a_layer_changes_just_what_its_parameters_say(tmp_path):
    original = gridrules.load(variant(tmp_path, ""))
    levels = {"refill_coal": 15, "opening_price_uranium": -2, "end_cities": -2, "links_south": 5}
    changed = with_levels(original, tmp_path / "elsewhere" / "out.yaml", **levels)
    game = changed.new_game(4, 1, given={"phase": "build"}, deal={"zone": ["south", "east", "south-west", "west"]})
    view = game.view("Ann")
    assert [view.value("refill", fuel, "main") for fuel in ("coal", "oil")] == [10, 3]
    assert view.value("opening_price", "uranium", "main") == 10
    assert [figures(changed, players, "end_cities") for players in (4, 5, 6)] == [[15], [13], [12]]
    assert view.value("link_cost", "Ann", "Augsburg", "München", 6) == 11
    assert view.value("link_cost", "Ann", "Augsburg", "Würzburg", 19) == 19
    again = with_levels(changed, tmp_path / "again.yaml", links_south=-2).new_game(4, 1).view("Ann")
    assert again.value("link_cost", "Ann", "Augsburg", "München", 6) == 9


@pytest.mark.parametrize("board", ["classic/germany", "recharged/korea"])
def test_refills_are_whole_and_never_fall_as_players_are_added(board):
    for parameter in parameters_of(gridrules.load(board), 4, keep=["links", "thresholds", "opening_price"]):
        for level in set(parameter.amounts) - {0}:
            cells = parameter.cells(level)
            assert sum(cells[4].values()) == sum(parameter.cells(0)[4].values()) + level
            for fewer, more in pairwise(cells.values()):
                assert all(type(size) is int and 0 <= size <= more[case] for case, size in fewer.items())


def test_a_change_is_told_step_by_step():
    parameters = {parameter.name: parameter for parameter in parameters_of(gridrules.load("classic/germany"), 4)}
    steps = "from 5 to 10 in step 1, from 6 to 12 in step 2 and from 4 to 8 in step 3"
    assert parameters["refill.coal"].describe(15, 4) == f"With 4 players, the refill of coal goes {steps}."
    assert parameters["refill.coal"].describe(1, 4).endswith("goes from 6 to 7 in step 2.")
    assert parameters["end_cities"].describe(-2, 4) == "With 4 players, 'end cities' goes from 17 to 15."


def test_the_search_evens_out_a_region_and_touches_nothing_else():
    """In this made-up world the south wins 45%, less 2 points for each 1 that is added to its links."""
    parameters = parameters_of(gridrules.load("classic/germany"), 4)
    south = [parameter.name for parameter in parameters].index("links.south")
    goals, trials, levels = [Goal(FigureKey("region_wins", "south"), 0.25, 0.05)], [], (0,) * len(parameters)
    for _ in range(5):
        wins = 450 - 20 * levels[south]
        sums = sums_of({goals[0].key: (WIN * (game < wins), WIN)} for game in range(1000))
        amounts = [parameter.amounts[level] for parameter, level in zip(parameters, levels, strict=True)]
        trials.append(SearchTrial(levels, amounts, Tally(sums).figures, 1000))
        levels = ResponseModel(goals, parameters, trials).best_levels()
    assert 8 <= levels[south] <= 10
    assert sum(map(bool, levels)) == 1


@pytest.mark.parametrize(("starts", "dearest"), [(4, 2), (20, None)])
def test_the_search_backs_off_from_links_that_drive_players_out_of_a_region(starts, dearest):
    def games(in_the_east):
        shares = {"east": in_the_east, "west": 50 - in_the_east}
        return Tally(sums_of([{("region_starts", region): (share, 100) for region, share in shares.items()}]))

    germany = gridrules.load("classic/germany")
    (east,) = (parameter for parameter in parameters_of(germany, 4) if parameter.name == "links.east")
    furthest = max(east.amounts)
    search = LevelSearch(Batch((germany,), ("simple",) * 4, 30, 0, 50), games(25), [], [], [east])
    is_deserted = search._backs_off_deserted_regions(SearchTrial((3,), [0], games(starts).figures, 30))
    assert (is_deserted, max(east.amounts)) == (bool(dearest), dearest or furthest)


@pytest.mark.parametrize(("games_before", "is_short"), [(200, True), (3, False)])
def test_a_region_that_the_changes_have_emptied_is_not_on_target(games_before, is_short):
    assert falls_short({"measure": "region_wins", "met": None, "before": {"games": games_before}}) == is_short


def test_a_ruleset_that_is_on_target_is_not_changed(tmp_path):
    original, out = variant(tmp_path), tmp_path / "out.yaml"
    result = run(original, "-o", out, "--like", original, *QUICK)
    assert (result.exit_code, "Nothing: it is on target" in result.stdout) == (0, True)
    assert out.read_text().endswith("extends: variant.yaml\n")


def test_the_layer_for_a_shared_file_extends_that_file(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    shared, out = tmp_path / "friend.gridrules", tmp_path / "out.yaml"
    shared.write_bytes(packed(Shared("ruleset.yaml", {"ruleset.yaml": variant(tmp_path).read_bytes()}), shared.name))
    result = run(shared, "-o", out, "--target", "rounds=1-40", *QUICK)
    assert (result.exit_code, f"Balancing {shared} to" in result.stdout) == (0, True)
    assert out.read_text().endswith("extends: friend.gridrules\n")
    assert figures(gridrules.load(out), 4, "end_cities") == [5]
    assert "never edits it" in run(shared, "-o", out, "--html", shared, "--force", *QUICK).stderr


def test_a_figure_that_no_game_gave_is_not_on_target(tmp_path):
    too_short_for_uranium = variant(tmp_path, "end_cities: 2\nstep_2_cities: 1\n")
    result = run(too_short_for_uranium, "-o", tmp_path / "out.yaml", "--target", "price.uranium=5-5.00001", *QUICK)
    assert (result.exit_code, "on target" in result.stdout) == (1, False)
    assert "Price paid for uranium: the games gave no figure." in result.stdout


def test_a_region_where_nobody_starts_is_no_miss(tmp_path):
    rule = "rules: {shut: {says: Shut., rule: 'forbid build when city.region == \"south\"'}}\n"
    result = run(variant(tmp_path, SHORT + rule), "-o", tmp_path / "out.yaml", "--target", "regions=even", *QUICK)
    assert (result.exit_code, "could not reach" in result.stdout) == (0, False)


def test_a_very_narrow_range_can_be_charted(tmp_path):
    original, kept = variant(tmp_path, "end_cities: 2\nstep_2_cities: 1\n"), ["--keep", "refill", "--keep", "links"]
    result = run(original, "-o", tmp_path / "out.yaml", "--target", "shortage.oil=0-0.002%", *kept, *QUICK)
    assert (result.exit_code, "[" in result.stdout) == (0, True)


def test_a_figure_that_stands_for_no_limit_is_no_parameter(tmp_path):
    ruleset = gridrules.load(variant(tmp_path, "end_cities: 999999\nrefill: {coal: 999}\n"))
    names = {parameter.name for parameter in parameters_of(ruleset, 4)}
    assert names & {"end_cities", "step_2_cities", "refill.coal", "refill.oil"} == {"step_2_cities", "refill.oil"}


def test_a_reference_with_fewer_contenders_is_judged_by_its_own_fair_share():
    sums = sums_of({("region_wins", "south"): (WIN * (game % 4 == 0), WIN)} for game in range(1000))
    reference, germany = Tally(sums).figures, gridrules.load("classic/germany")
    goals = goals_like(reference, program_for(germany, 4), program_for(germany, 6))
    assert {goal.tolerance for goal in goals} == {0.05}


@pytest.mark.slow
def test_it_reaches_a_target_with_some_parameters_kept(tmp_path):
    original, like = variant(tmp_path, DEAR_COAL), variant(tmp_path, name="like")
    text, out, page = original.read_text(), tmp_path / "out.yaml", tmp_path / "page.html"
    kept = ["--keep", "refill", "--keep", "links"]
    result = run(original, "-o", out, "--like", like, *kept, *QUICK, "--games", 80, "--json", "--html", page)
    report = json.loads(result.stdout)
    coal = next(goal for goal in report["goals"] if (goal["measure"], goal["subject"]) == ("fuel_paid", "coal"))
    assert (coal["met_before"], coal["met"]) == (False, True)
    assert figures(gridrules.load(out), 4, "opening_price")[0] <= 2
    assert "refill" not in out.read_text() and "link" not in out.read_text()
    assert original.read_text() == text
    assert page.read_text().count("<svg") == 4
    assert "side_effects" in report and "Side effects" in page.read_text()


@pytest.mark.slow
def test_it_says_what_it_could_not_reach(tmp_path):
    original, like = variant(tmp_path, DEAR_COAL), variant(tmp_path, name="like")
    kept = ["--keep", "refill", "--keep", "opening_price", "--keep", "links"]
    result = run(original, "-o", tmp_path / "out.yaml", "--like", like, *kept, *QUICK)
    assert result.exit_code == 1
    shortfalls = result.stdout.partition("What it could not reach")[2]
    assert "Price paid for coal" in shortfalls and "You asked to keep refill and opening_price, " in shortfalls


@pytest.mark.slow
def test_ctrl_c_keeps_the_best_so_far(tmp_path):
    rulesets = [gridrules.load(variant(tmp_path, text, name)) for text, name in ((DEAR_COAL, "a"), (SHORT, "b"))]
    request, seen = BalanceRequest(*rulesets, keep=["links"], bots=["simple"], games=30), []

    def stopped_after(games):
        def watch(progress):
            seen.append(progress)
            if progress.done >= games:
                raise KeyboardInterrupt

        return balance(request, BatchRunner(1, on_progress=watch))

    assert stopped_after(0) is None
    best = stopped_after(81)
    assert best.report["stopped"] and best.changes["opening_price"]["coal"] < 6
    assert "unconfirmed" in best.text(tmp_path / "out.yaml")
    assert [progress.done for progress in seen] == sorted(progress.done for progress in seen)


@pytest.mark.parametrize(
    ("text", "options", "complaint"),
    [
        ("", "--keep refil", "did you mean 'refill'"),
        ("", "--keep links.sout", "did you mean 'links.south'"),
        ("", "--keep refill --keep links --keep thresholds --keep opening_price", "impossible-target"),
        ("", "--target length=10", "bad-target"),
        ("", "--target rounds=soon", "bad-target"),
        ("", "--target price.cole=3", "did you mean 'coal'"),
        ("", "--target price.coal=12", "coal is sold for 1 to 8"),
        ("", "--target shortage.oil=150%", "impossible-target"),
        ("", "--target rounds=0", "impossible-target"),
        ("", "--target rounds=9 --target rounds=10", "two targets"),
        ("", "--games 5", "--games is 5, but it takes at least 30 games"),
        ("", "-o variant.yaml --force", "never edits it"),
        ("", "--html variant.yaml --force", "never edits it"),
        ("", "--like examples/solo", "give figures with --target"),
        ("", "-o out.txt", "wrong-file-type"),
        ("disable: [game-end]\n", "--max-rounds 4", "endless-games"),
        (SHORT, "--target rounds=40 --keep thresholds --keep links --keep refill", "or do not keep thresholds"),
        pytest.param(SHORT, "--target rounds=40 --keep links", "cannot be brought to 40", marks=pytest.mark.slow),
    ],
)
def test_bad_input_writes_nothing(tmp_path, monkeypatch, text, options, complaint):
    monkeypatch.chdir(tmp_path)
    before = variant(tmp_path, text).read_text()
    result = run("variant.yaml", "-o", "out.yaml", *QUICK, *options.split())
    assert (result.exit_code, complaint in result.stderr) == (2, True), result.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == [before]
