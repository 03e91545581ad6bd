"""What the report of `balance` says, given made-up figures."""

from gridrules.playtest.reports.balance_report import goal_table, summaries
from gridrules.playtest.statistics.comparison import side_effects
from gridrules.playtest.statistics.measures import LENGTH
from gridrules.playtest.statistics.tally import Tally, sums_of


def goal(before, after, measure="fuel_paid", subject="coal", **more):
    figures = {"before": before, "after": after}
    return {
        **{"measure": measure, "subject": subject, "target": 3.6, "tolerance": 0.36, "like": None},
        **{when: {"value": value, "low": value * 0.9, "high": value * 1.1} for when, value in figures.items()},
        **{"met_before": False, "met": False, "dials": ["opening_price.coal"], "kept": [], **more},
    }


def report_of(*goals, games=60, **more):
    report = {"goals": goals, "games": {"after": games, "unfinished": 0}, "changes": ["Some."], "side_effects": []}
    report |= {"flaws": [], "flaws_before": [], "judged": True, "not_tried": [], "too_few_games": False}
    return report | {"reached": False, "searched": True, "stopped": False, "player_counts": [4], **more}


def said(*goals, **more):
    """The sentences under each heading."""
    sections = summaries(report_of(*goals, **more))
    return {section.heading: " ".join(text for (text,) in section.blocks[0].items) for section in sections}


def test_side_effects_are_the_main_differences_that_were_no_target():
    def figures(rounds, late, oil):
        game = {("rounds",): (rounds, 1), ("fuel_paid", "oil"): (oil, 10), ("fuel_paid", "coal"): (40, 10)}
        game |= {("step_reached", 3): (late, 1), ("plant_sold", 50): (late, 1), ("fuel_bought", "oil"): (90 - oil, 1)}
        return Tally(sums_of([game] * 40)).figures

    effects = side_effects(figures(7, 0, 28), figures(10, 1, 40), {LENGTH})
    assert said(side_effects=[effect._asdict() for effect in effects])["Side effects"] == (
        "Step 3 is reached less often: in 0% of games, against 100%. Oil is cheaper: 2.8 a token, against 4.0."
    )


def test_a_figure_that_was_on_target_is_not_put_down_to_chance():
    words = said(goal(3.6, 4.2, met_before=True))["What it could not reach"]
    assert "It was on target before the changes, at 3.6" in words and "chance" not in words


def test_a_miss_names_what_was_kept_however_near_it_is():
    for after in (4.1, 6):
        assert "You asked to keep refill.coal" in said(goal(6, after, kept=["refill.coal"]))["What it could not reach"]


def test_the_column_met_agrees_with_the_figures():
    region = goal(0.37, 0.37, "region_wins", "south", target=0.25, tolerance=0.05, met=True)
    rows = goal_table({"goals": [goal(6, 4.01), goal(6, 3.9, met=True), region]}).rows
    assert [(row[2].split()[0], *row[4:]) for row in rows] == [
        ("4.01", "3.24 to 3.96", "NO"),
        ("3.9", "3.2 to 4.0", "yes"),
        ("37%", "20% to 30%", "within chance"),
    ]
    assert said(region)["How it went"] == "Every figure is on target (or within chance of it)."


def test_no_flaw_is_claimed_only_where_the_games_could_tell():
    def notes(judged):
        return str(list(summaries(report_of(goal(6, 3.6, met=True), judged=judged))))

    assert "No flaw was found" in notes(True)
    assert "No flaw was found" not in notes(False) and "no full verdict" in notes(False)


def test_a_stopped_search_claims_nothing_for_sure():
    words = said(goal(6, 3.6, met=True), games=15, stopped=True)
    assert words["How it went"].startswith("Every figure is on target in 15 games, but that is unconfirmed")
    assert words["Side effects"].startswith("Too few games")
