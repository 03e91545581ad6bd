"""A playtest names the cause of a flaw, and leaves a sound variant alone."""

import json
import shlex
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner
from playtest import broken_variants as broken
from playtest.broken_variants import loaded, rules
from playtest.playtesting import SHORT

import gridrules
from gridrules.cli.main import cli
from gridrules.playtest.additions import additions_of, without
from gridrules.playtest.balancing import balancer
from gridrules.playtest.balancing.treatment import treat
from gridrules.playtest.flaws import habit_race, symptoms
from gridrules.playtest.flaws.experiments import Experiments
from gridrules.playtest.flaws.habit_race import habits_for, race
from gridrules.playtest.flaws.published import published_wins
from gridrules.playtest.flaws.search import flaws_of, verdict_on
from gridrules.playtest.reports.verdict_report import verdict_sections
from gridrules.playtest.running.batch import Batch
from gridrules.playtest.running.batch_runner import BatchRunner
from gridrules.playtest.running.failed_games import crash_of
from gridrules.playtest.statistics.measures import WIN
from gridrules.playtest.statistics.tally import Tally, sums_of

QUICK = "--jobs 1 --bots simple --games 30"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("gridrules.cli.playtesting.games_folder", lambda: tmp_path / "store")


def run(line, text):
    loaded(Path(), text)
    command, *options = shlex.split(line)
    return CliRunner().invoke(cli, [command, "variant.yaml", *options], catch_exceptions=False)


def report(options, text):
    return json.loads(run(f"simulate {options} --json", text).stdout)


def batch(text, games=100, bots=("strong",) * 4):
    return Batch((loaded(Path(), text),), bots, games, 0, 50)


def test_additions_are_what_lies_over_the_ruleset_that_is_extended():
    text = "end_cities: 9\ndisable: [last-bidder]\ncards: {joker: {says: Wild.}}\n"
    text += broken.CHEAP_GIANT + broken.FREE_SOUTH
    assert {(found.kind, found.id) for found in additions_of(loaded(Path(), text), 4)} == {
        *[("rule", "highways"), ("region", "south"), ("plant", "giant"), ("card", "joker")],
        *[("setting", "end_cities"), ("disabled rule", "last-bidder")],
    }
    with_module = gridrules.load("classic/usa", ["fast-bid"])
    assert {Path(found.where.file).parent.name for found in additions_of(with_module, 4)} == {"fast-bid"}


def test_taking_out_an_addition_takes_out_what_rests_on_it_and_nothing_else():
    ruleset = loaded(Path(), "start_money: 70\n" + broken.pump())
    left = {
        gone.id: {found.id for found in additions_of(without(ruleset, 4, gone), 4)} for gone in additions_of(ruleset, 4)
    }
    assert left["sell"] == {"welcome", "start_money"}
    assert left["resale"] == {"welcome", "sell", "start_money"}
    assert left["start_money"] == {"welcome", "sell", "resale"}
    assert ruleset.new_game(4, 0).view("Ann").money() == 70


def test_the_accounts_of_a_rule_follow_from_its_text():
    text = SHORT + rules(
        dowry="on game_start: pay(first(order), 7)",
        ruin="on game_start: charge(last(order), 53)\non auction_start when round == 1: pay(last(order), 50)",
        rebate="fuel_price = inherited - 1",
        bonus="income = inherited + 2 when round == 1",
        swap="income = inherited + (9 if player == first(players) else -3) when round == 2",
    )
    figures = report("--jobs 1 --bots simple --games 3", text)["figures"]

    def value(measure, subject):
        return figures[measure][subject]["value"]

    assert (value("rule_paid", "dowry"), value("rule_charged", "ruin"), value("rule_unpaid", "ruin")) == (7, 50, 3)
    assert (value("rule_defaults", "ruin"), value("rule_saved", "bonus")) == (1, 4 * 2)
    assert (value("rule_saved", "swap"), value("rule_shifted", "swap")) == (0, 9 + 3 * 3)
    tokens = sum(figure["value"] for figure in figures["fuel_bought"].values())
    assert value("rule_saved", "rebate") == pytest.approx(tokens, abs=0.01)


def test_an_income_that_a_rule_sets_favours_the_same_player_as_a_payment():
    text = SHORT + rules(
        heir="var heir: player or none = none\non game_start: heir = first(order)",
        paid="on income_paid when player == heir: pay(player, 30)",
        earned="income = inherited + 30 when player == heir",
    )
    figures = report("--jobs 1 --bots simple --games 6", text)["figures"]
    heirs = figures["order_wins"]["1"]
    assert figures["rule_saved_wins"]["earned"] == figures["rule_wins"]["paid"] == heirs


def test_a_pump_leads_the_report_with_a_game_that_shows_it():
    result = run("simulate --jobs 1 --bots simple --games 2 --html out.html", SHORT + broken.pump())
    heading, flaw, watch, *_ = result.stdout.splitlines()
    assert (result.exit_code, heading) == (0, "1 flaw in variant.yaml:")
    assert "'resale'" in flaw and "'welcome'" in flaw and "gains 4" in flaw
    assert "gridrules serve variant.yaml --record flaw-money-pump.yaml" in watch
    assert [move.what for _, move in gridrules.load_game("flaw-money-pump.yaml").moves].count("sell") >= 20
    page = Path("out.html").read_text(encoding="utf-8")
    assert page.index("1 flaw in variant") < page.index("The shape of a game") < page.index("Game length")


ALLOWED_PUMP = broken.pump().replace("  resale:", "  resale:  # allow: money-pump")
TWO_PUMPS = ALLOWED_PUMP.replace(
    "rules:\n", "  beg: {says: Beg., during: [bureaucracy]}\n" + rules(alms="on beg: pay(player, 1)")
)


@pytest.mark.parametrize(
    ("text", "warned"),
    [
        (broken.pump(), True),
        (
            rules(ghost="on house_built when round > 1:\n    remove_house(player, city)\n    pay(player, price + 1)"),
            True,
        ),
        (ALLOWED_PUMP, False),
        (TWO_PUMPS, True),
        (broken.pump(refund=6), False),
        (broken.pump(limit=", limit: 5 each round"), False),
    ],
    ids=["with an action", "with no action", "allowed", "after an allowed one", "that gains nothing", "with a limit"],
)
def test_check_warns_of_a_pump(text, warned):
    result = run("check --json", f"players: 3\n{SHORT}{text}")
    codes = [found["code"] for found in json.loads(result.stdout)["checked"][0]["diagnostics"]]
    assert ("money-pump" in codes) == warned


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "causes"), [(broken.DODGED_LOAN, ["credit"]), (broken.SOUND_LOAN, [])], ids=["dodged", "sound"]
)
def test_a_debt_is_a_flaw_if_it_falls_due_when_the_money_is_spent(text, causes):
    found = report("--jobs 1 --bots simple+always=borrow+rush --games 30 --no-hunt", "end_cities: 8\n" + text)
    assert [flaw["cause"] for flaw in found["flaws"]] == causes


def test_a_report_without_a_flaw_says_what_was_tried_and_what_was_not():
    output = run(f"simulate {QUICK}", SHORT + rules(tip="on house_built: pay(player, 1)")).stdout
    heading, tried, not_tried, *_ = output.splitlines()
    assert heading == "No full verdict on variant.yaml:" and "Nothing stands out" not in output
    assert "money pumps" in tried and "habits" in not_tried and "published boards" in not_tried


def wins(measure, subject, share, games):
    return Tally(sums_of({(measure, subject): (WIN * (game < share * games), WIN)} for game in range(games))).figures


@pytest.mark.parametrize(
    ("share", "games", "players", "is_flaw"),
    [(0.83, 100, 4, True), (0.83, 20, 4, False), (0.5, 100, 4, False), (0.45, 5000, 4, False), (0.65, 600, 2, False)],
)
def test_wins_must_be_beyond_the_published_boards_by_more_than_chance(share, games, players, is_flaw):
    assert bool(symptoms.lopsided_wins(wins("plant_wins", "dam", share, games), players)) == is_flaw


@pytest.mark.parametrize(("leader_wins", "first_told"), [(0.9, "runaway-leader"), (0.6, "strong-plant")])
def test_a_plant_is_not_blamed_first_for_the_wins_of_a_runaway_leader(leader_wins, first_told):
    figures = {**wins("plant_wins", 30, 0.8, 200), **wins("leader_wins", None, leader_wins, 200)}
    assert symptoms.lopsided_wins(figures, 4)[0].kind == first_told


@pytest.mark.parametrize(("price", "is_flaw"), [(8, True), (16, False)])
def test_a_region_is_a_flaw_if_its_houses_cost_far_less_than_the_rest(price, is_flaw):
    game = {("house_price", "west"): (10 * price, 10), ("house_price", "east"): (30 * 22, 30)}
    found = symptoms.bargain_regions(Tally(sums_of([game] * 30)).figures)
    assert [symptom.region for symptom in found] == (["west"] if is_flaw else [])


def test_a_published_range_keeps_its_edge_at_another_player_count():
    of_four, of_two = (published_wins("leader_wins", players).most for players in (4, 2))
    assert (of_two - 1 / 2) / (1 / 2) == pytest.approx((of_four - 1 / 4) / (3 / 4))


def test_habits_are_drawn_from_the_authors_own_actions_questions_rules_and_regions():
    question = 'on round_start:\n    ask first(order) "A gift?": pay(first(order), 1)'
    text = broken.pump() + rules(gift=question, bonus='start_money = 60 when "south" in regions').removeprefix(
        "rules:\n"
    )
    experiments = Experiments(batch(text), BatchRunner(1))
    bots = habits_for(experiments.program, additions_of(experiments.ruleset, 4), {})
    assert {"strong+always=sell", "strong+chase=welcome", "strong+yes=gift", "strong+start=south"} <= set(bots)
    assert "strong+chase=gift" not in bots
    capital = Experiments(batch(broken.RICH_CAPITAL), BatchRunner(1))
    assert "strong+grab=Kassel" in habits_for(capital.program, additions_of(capital.ruleset, 4), {})


def test_a_failing_rule_is_a_flaw_and_the_report_still_comes():
    result = run("simulate --jobs 1 --games 2 --json", rules(bad="start_money = 50 / (round - 1)"))
    assert (result.exit_code, [flaw["cause"] for flaw in json.loads(result.stdout)["flaws"]]) == (1, ["bad"])


def plain_games(finished, unfinished=0):
    """A tally in which nothing stands out."""
    games = [{("finished",): (1, 1)}] * finished + [{("finished",): (0, 1)}] * unfinished
    return Tally(sums_of(games), Counter({9: finished}))


@pytest.mark.parametrize("trouble", [None, "stopped", "failed", "unfinished"])
def test_a_search_that_was_cut_short_gives_no_full_verdict(trouble):
    played, tally = replace(batch(SHORT), max_rounds=9), plain_games(40, 60 if trouble == "unfinished" else 0)
    if trouble == "failed":
        tally.add_failure(crash_of(played, played.rulesets[0], 0))
    verdict = verdict_on(played, tally, BatchRunner(1, stopped=trouble == "stopped"), hunt=False)
    assert (verdict.flaws, verdict.is_judged) == ([], trouble is None)


def with_wins(measure, subject, share, games):
    tally = plain_games(games)
    tally.totals |= sums_of({(measure, subject): (WIN * (game < share * games), WIN)} for game in range(games))
    return tally


@pytest.mark.parametrize(("later", "flaws", "is_judged"), [(0.7, ["giant"], True), (0.3, [], True), (0.51, [], False)])
def test_wins_in_doubt_are_settled_by_more_games_or_leave_no_full_verdict(monkeypatch, later, flaws, is_judged):
    monkeypatch.setattr(Experiments, "play_on", lambda *_: with_wins("plant_wins", "giant", later, 300))
    monkeypatch.setattr("gridrules.playtest.flaws.search._FlawSearch._race_habits", lambda _: None)
    tally = with_wins("plant_wins", "giant", 0.55, 100)
    verdict = verdict_on(batch(broken.CHEAP_GIANT), tally, BatchRunner(1), records=False)
    assert ([flaw.cause.id for flaw in verdict.flaws], verdict.is_judged) == (flaws, is_judged)


def test_a_rule_that_fails_in_the_games_that_settle_a_doubt_is_a_flaw(monkeypatch):
    monkeypatch.setattr("gridrules.playtest.flaws.experiments.GAMES_FOR_DOUBTS", 2)
    monkeypatch.setattr("gridrules.playtest.flaws.search._FlawSearch._race_habits", lambda _: None)
    played = batch(broken.CHEAP_GIANT + rules(bad="start_money = 50 / (round - 1)"))
    verdict = verdict_on(played, with_wins("plant_wins", "giant", 0.55, 100), BatchRunner(1), records=False)
    assert [(flaw.kind, flaw.cause.id) for flaw in verdict.flaws] == [("failing-rule", "bad")]
    assert "judging the 2 games that failed" in verdict.not_tried


@pytest.mark.parametrize("counted", [20, 40])
def test_without_a_hunt_high_wins_in_the_few_counted_games_are_told_once(counted):
    tally = with_wins("rule_saved_wins", "capital", 0.6, counted)
    tally.absorb(plain_games(100))
    tally.totals |= sums_of([{("rule_shifted", "capital"): (150, 1)}] * counted)
    verdict = verdict_on(batch(broken.RICH_CAPITAL), tally, BatchRunner(1), hunt=False)
    assert sum(words.endswith("by mid-game, which look high at 60%") for words in verdict.not_tried) == 1


def test_a_lead_that_never_changes_is_pointed_out():
    found = report("--jobs 1 --bots simple --games 1", SHORT) | {"judged": True}
    found["figures"] |= {"leader_wins": None, "comebacks": None, "margin": None}
    found["figures"]["lead_changes"] = {"value": 0, "low": 0, "high": 0, "games": 200}
    verdict, *_ = verdict_sections(found, "variant")
    assert "unlike any published board: changes of the lead (0" in str(verdict)


@pytest.mark.parametrize(("plant", "is_judged"), [("giant", False), (25, True)])
def test_without_a_hunt_a_doubt_about_a_new_plant_is_told(plant, is_judged):
    tally = with_wins("plant_wins", plant, 0.5, 100)
    verdict = verdict_on(batch(broken.CHEAP_GIANT), tally, BatchRunner(1), hunt=False)
    told = "enough games to judge the wins with plant giant, which look high at 50%" in verdict.not_tried
    assert (verdict.is_judged, told) == (is_judged, not is_judged)


@pytest.mark.parametrize(("share", "kinds"), [(0.8, ["winning-habit"]), (0.25, [])])
def test_a_habit_that_the_author_seats_is_judged(share, kinds):
    played = batch("", bots=("strong+rush", "strong", "strong", "strong"))
    verdict = verdict_on(played, with_wins("bot_wins", "strong+rush", share, 100), BatchRunner(1), records=False)
    assert [flaw.kind for flaw in verdict.flaws] == kinds
    assert f"won {share:.0%} of 100 games, where 25% is fair" in verdict.tried[-1]


def test_a_rule_that_fails_only_under_a_habit_is_a_flaw_and_habits_left_out_are_told(monkeypatch):
    monkeypatch.setattr(habit_race, "USUAL_HABITS", ("no-houses", "rush", "hoard"))
    monkeypatch.setattr(habit_race, "HEATS", (habit_race.RaceHeat(1, 1, 1),))
    monkeypatch.setattr("gridrules.playtest.flaws.search.MOST_HABITS", 1)
    share = "on round_start when round == 4:\n    for p in order: pay(p, 6 / count(p.cities))"
    played = batch(rules(share=share))
    verdict = verdict_on(played, plain_games(100), BatchRunner(1))
    assert [(flaw.kind, flaw.cause.id, flaw.bot) for flaw in verdict.flaws] == [
        ("failing-rule", "share", "strong+no-houses")
    ]
    assert "2 more habits, from strong+rush on" in verdict.not_tried
    treatment = treat(played, verdict.flaws, [], BatchRunner(1))
    assert not treatment.layer and "mended by hand" in treatment.untreated[0]


def test_games_that_no_bot_can_end_are_put_down_to_the_rule():
    text = SHORT + rules(tip="on round_start: pay(first(order), 1)", cap="forbid build when count(player.cities) > 2")
    found = report("--jobs 1 --bots simple --games 2 --max-rounds 25", text)
    assert ([(flaw["kind"], flaw["cause"]) for flaw in found["flaws"]], found["confusion"]) == (
        [("endless-games", "cap")],
        None,
    )


def test_games_that_only_confused_bots_cannot_end_are_put_down_to_the_question():
    output = run(
        "simulate --jobs 1 --bots simple+no=plans --games 1 --max-rounds 25", SHORT + broken.SECRET_PLANS
    ).stdout
    heading, confusion, advice, *_ = output.splitlines()
    assert heading == "No verdict on variant.yaml:" and "never accept the question of the rule 'plans'" in confusion
    assert advice.endswith("--bots simple+yes=plans") and "check that your rules" not in output


@pytest.mark.slow
def test_check_does_not_blame_a_rule_for_a_free_action_that_the_bots_skip():
    assert run("check", broken.SWITCHED_ON_BY_HAND).exit_code == 0


@pytest.mark.slow
def test_a_runaway_leader_is_traced_to_the_rule_that_pays_them():
    (flaw,) = flaws_of(loaded(Path(), broken.PRIZE_FOR_THE_LEADER), games=100, hunt=False)
    assert (flaw.kind, flaw.cause.id) == ("runaway-leader", "prize")
    assert flaw.record["play"] and flaw.record["name"].endswith("for the wins of the leader at mid-game")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "habit"),
    [
        (broken.AID_FOR_THE_LAST, "stay-last"),
        (broken.BUILDING_BOOM, "burst=4+from=3"),
        (broken.FORTUNE, "no-houses+no-plants+from=5"),
    ],
    ids=["aid for the last", "a building boom", "a fortune that wins"],
)
def test_a_winning_habit_is_confirmed_and_a_poor_one_is_dropped_early(text, habit):
    scores, exploits = race(Experiments(batch(text), BatchRunner(1)), [f"strong+{habit}", "strong+idle"])
    assert [exploit.bot for exploit in exploits] == [f"strong+{habit}"]
    assert scores[-1].games == 8


@pytest.mark.slow
def test_a_default_hunt_finds_a_habit_and_its_rule_and_gives_the_same_report_again_from_the_store():
    first = run("simulate --games 100 --jobs 2 --json", broken.GRANT_FOR_NOT_BUILDING)
    (flaw,) = json.loads(first.stdout)["flaws"]
    assert (first.exit_code, flaw["cause"], flaw["kind"]) == (0, "grant", "winning-habit")
    assert gridrules.load_game(flaw["saved_as"]).winners == flaw["record"]["name"].split()[:1]
    again = run("simulate --games 100 --jobs 1 --json", broken.GRANT_FOR_NOT_BUILDING)
    assert again.stdout == first.stdout and "\n0 games in" in again.stderr


def balanced(text, options=""):
    result = run(f"balance -o out.yaml --target rounds=1-40 {QUICK} {options}", SHORT + text)
    return result.exit_code, result.stdout


TABLED_PUMP = "tables:\n  refund: {says: A refund., values: 10}\n" + broken.pump(refund="refund")


@pytest.mark.slow
def test_balance_turns_a_rules_table_just_far_enough():
    status, output = balanced(TABLED_PUMP)
    # With the 4 for building, any refund above 6 gains; the doses are 8, 7, 6 and 4.
    assert (status, "'refund' goes from 10 to 6" in output) == (0, True)
    assert "no full verdict" in output and "No flaw was found" not in output  # simple bots cannot show that
    assert gridrules.load("out.yaml").new_game(4, 0).view("Ann").value("refund") == 6


@pytest.mark.parametrize(
    ("text", "options", "reason"),
    [(broken.pump(), "", "it reads no table of yours"), (TABLED_PUMP, "--keep refund", "you asked to keep refund")],
    ids=["no figure", "kept"],
)
def test_balance_is_never_on_target_while_a_flaw_stands(text, options, reason):
    status, output = balanced(text, options)
    assert (status, "on target" in output) == (1, False)
    assert f"It could not change the rule 'resale': {reason}" in output


@pytest.mark.slow
def test_after_a_treatment_the_search_goes_on_and_its_figures_are_those_of_the_layer():
    options = "--keep refill --keep links --keep thresholds --json"
    text = SHORT + "opening_price: {coal: 6}\n" + TABLED_PUMP
    balanced = json.loads(run(f"balance -o out.yaml --target price.coal=1-4 {QUICK} {options}", text).stdout)
    view = gridrules.load("out.yaml").new_game(4, 0).view("Ann")
    assert (balanced["reached"], view.value("refund")) == (True, 6)
    assert view.value("opening_price", "coal", "main") < 4


@pytest.mark.slow
def test_balance_that_is_stopped_in_its_last_search_for_flaws_claims_no_cure(monkeypatch):
    def stopped_after_a_treatment(played, tally, runner, **options):
        runner.stopped = played.rulesets[0] is not ruleset
        return verdict_on(played, tally, runner, **options)

    monkeypatch.setattr(balancer, "verdict_on", stopped_after_a_treatment)
    ruleset = loaded(Path(), SHORT + TABLED_PUMP)
    request = balancer.BalanceRequest(ruleset, targets=["rounds=1-40"], bots=["simple"], games=30)
    found = balancer.balance(request, BatchRunner(1)).report
    assert (found["stopped"], found["reached"], len(found["flaws"])) == (True, False, 1)


def test_balance_judges_whom_an_income_favours_as_a_playtest_does(monkeypatch):
    def noting_the_measures(played, tally, runner, **options):
        measures.update(key.measure for key in tally.figures)
        return verdict_on(played, tally, runner, **options)

    measures = set()
    monkeypatch.setattr(balancer, "verdict_on", noting_the_measures)
    balanced(rules(heir="income = inherited + 15 when player == first(players)"))
    assert "rule_saved_wins" in measures


@pytest.mark.parametrize(
    ("bought_in", "result"),
    [(50, "Its figure fell from 80% to 20% in 100 games."), (5, "It then hardly came up in 100 games.")],
)
def test_a_treatment_quotes_only_a_figure_that_it_measured(monkeypatch, bought_in, result):
    monkeypatch.setattr(Experiments, "measure", lambda *_: with_wins("plant_wins", "giant", 0.2, bought_in).figures)
    played = batch(broken.CHEAP_GIANT)
    tally = with_wins("plant_wins", "giant", 0.8, 100)
    flaws = verdict_on(played, tally, BatchRunner(1), hunt=False, records=False).flaws
    (change,) = treat(played, flaws, [], BatchRunner(1)).changes
    assert change.endswith(f"That treats the plant 'giant'. {result}")


def test_balance_changes_nothing_for_a_miss_that_may_be_luck():
    rounds = report(QUICK, SHORT)["figures"]["rounds"]
    near = (rounds["value"] + rounds["high"]) / 2
    result = run(f"balance -o out.yaml --target rounds={near:.3f}-{near + 0.002:.3f} {QUICK}", SHORT)
    assert (result.exit_code, "too few to tell" in result.stdout, "on target" in result.stdout) == (1, True, False)
    assert Path("out.yaml").read_text().endswith("extends: variant.yaml\n")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "kind", "cause"),
    [(broken.CHEAP_GIANT, "strong-plant", "giant"), (broken.FREE_SOUTH, "crowded-region", "highways")],
    ids=["a cheap giant", "a free region"],
)
def test_a_flaw_is_traced_to_its_cause_and_a_treatment_changes_nothing_else(text, kind, cause):
    played = batch(text)
    (flaw,) = flaws_of(played.rulesets[0], games=100, hunt=False)
    assert (flaw.kind, flaw.cause.id) == (kind, cause)
    assert flaw.record["play"]
    treatment = treat(played, [flaw], [], BatchRunner(2))
    if kind == "strong-plant":
        assert treatment.layer == {"plants": {"giant": treatment.layer["plants"]["giant"]}}
        assert treatment.layer["plants"]["giant"] != {"number": 19}
    else:
        rises = treatment.layer["tables"]["link_adjustment"]["values"]
        assert [region for region, rise in rises.items() if rise > 0] == ["south"]
    assert not treatment.untreated
