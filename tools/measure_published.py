"""Measure the range of the published boards, by which a playtest judges a ruleset's figures.

    python tools/measure_published.py

Run it after a change to the strong bot or to the boards. It plays each board on the newest edition, and rewrites
engine/gridrules/playtest/flaws/published.yaml.
"""

from __future__ import annotations

import statistics

import click

import gridrules
from gridrules.playtest.flaws.habit_race import GOOD_PLAYER
from gridrules.playtest.flaws.published import PLAYERS, RANGES_FILE, edge_of
from gridrules.playtest.flaws.search import USUAL_MAX_ROUNDS
from gridrules.playtest.flaws.symptoms import fair_start_share, house_price_ratio
from gridrules.playtest.running.batch import Batch
from gridrules.playtest.running.batch_runner import BatchRunner
from gridrules.playtest.running.game_store import games_folder
from gridrules.playtest.statistics.tally import Figures
from gridrules.ruleset.layers import built_in_names, newest_edition
from gridrules.source.files import write_file

MEASURES = (
    *("lead_changes", "leader_wins", "comebacks", "margin"),
    *("order_wins", "region_wins", "plant_wins", "plant_early_wins"),
)
# A figure counts only if it comes from this share of the games, or the highest would be mere luck.
ENOUGH_GAMES = 0.3
HEADER = """\
# Written by tools/measure_published.py, from {games} games on each board between {players} {bot} bots.
# Each line has the least, the median and the most of the boards. Of a measure with subjects, a board gives its highest.
# `start_edge` is how far the starts in one region are from a fair share towards all, and `house_price_ratio` is what a
# house costs in the cheapest region against one anywhere.
"""


def extremes(figures: Figures, games: int) -> dict[str, float]:
    """One board's figure for each line of the file that it has."""
    found: dict[str, list[float]] = {}
    for key, sums in figures.items():
        if sums.games < ENOUGH_GAMES * games:
            continue
        if key.measure in MEASURES:
            found.setdefault(key.measure, []).append(sums.ratio)
        elif key.measure == "region_starts":
            found.setdefault("start_edge", []).append(edge_of(sums.ratio, fair_start_share(figures)))
            found.setdefault("house_price_ratio", []).append(house_price_ratio(figures, key.subject))
    return {name: min(values) if name == "house_price_ratio" else max(values) for name, values in found.items()}


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--games", type=click.IntRange(100), default=200, help="For each board.")
@click.option("--jobs", type=click.IntRange(1), help="Processes to use.  [default: one for each core]")
def main(games: int, jobs: int | None) -> None:
    runner, by_measure = BatchRunner(jobs, store=games_folder()), dict[str, list[float]]()
    for board in built_in_names("boards"):
        ruleset = gridrules.load(f"{newest_edition()}/{board}")
        (tally,) = runner.play(Batch((ruleset,), (GOOD_PLAYER,) * PLAYERS, games, 0, USUAL_MAX_ROUNDS), board).tallies
        if runner.stopped:
            raise click.Abort
        for name, value in extremes(tally.figures, games).items():
            by_measure.setdefault(name, []).append(value)
        click.echo(f"{ruleset.id} is measured.")
    lines = [
        f"{name}: [{min(values):.2f}, {statistics.median(values):.2f}, {max(values):.2f}]\n"
        for name, values in sorted(by_measure.items())
    ]
    write_file(
        RANGES_FILE, HEADER.format(games=games, players=PLAYERS, bot=GOOD_PLAYER) + "".join(lines), overwrite=True
    )


if __name__ == "__main__":
    main()
