"""A batch's results as plain data: what `--json` prints, and what the tables and the page are made from.

It holds no timings, so the same batch always gives the same report.
"""

from __future__ import annotations

from typing import Any

from gridrules.game.inspection import program_for
from gridrules.playtest.running.batch import Batch, label
from gridrules.playtest.statistics.comparison import Comparison, compare, set_beside
from gridrules.playtest.statistics.findings import findings_of
from gridrules.playtest.statistics.measures import MEASURES, WIN
from gridrules.playtest.statistics.novelties import never_used, own_rules
from gridrules.playtest.statistics.significance import CONFIDENCE, ERROR_RATE, Estimate, estimate, p_value
from gridrules.playtest.statistics.tally import Results

Report = dict[str, Any]

NOTICE = "These are bots' games. They show what the rules do to these bots; people may play quite differently."


def report_of(batch: Batch, results: Results) -> Report:
    own, *others = (_side(batch, results, side) for side in range(len(batch.rulesets)))
    return {
        "notice": NOTICE,
        "players": batch.players,
        "bots": list(batch.bots),
        "seed": batch.seed,
        "max_rounds": batch.max_rounds,
        "games_asked": batch.games,
        "confidence": CONFIDENCE,
        "error_rate": ERROR_RATE,
        "rule_sample": batch.rule_sample,
        "comparison": comparison_data(compare(results)) if others else None,
        **own,
        "against": others[0] if others else None,
    }


def _side(batch: Batch, results: Results, side: int) -> Report:
    ruleset, tally, games = batch.rulesets[side], results.tallies[side], results.games
    sums, finished, failed = tally.figures, tally.lengths.total(), tally.failed.total()
    figures: dict[str, Any] = {name: {} for name in MEASURES}
    for key, own in sums.items():
        *path, last = map(str, key)
        place = figures
        for part in path:
            place = place.setdefault(part, {})
        place[last] = rounded(estimate(own, MEASURES[key[0]].is_share))
    program = program_for(ruleset, batch.players)
    contenders = len(program.world.contenders)
    if len(set(batch.bots)) == 1 and contenders == batch.players:
        for figure in figures["bot_wins"].values():  # like bots are certain to share the wins
            figure["low"] = figure["high"] = figure["value"]
    wins = {bot: sums["bot_wins", bot].y if finished else 0 for bot in batch.bots}
    wins |= {key[1]: own.y for key, own in sums.items() if key[0] == "rival_wins"}
    unused, remarks = never_used(program, sums)
    findings = [*findings_of(sums, contenders, unused["plants"]), *remarks]
    if len(batch.rulesets) > 1:
        findings = set_beside(findings, sums, results.tallies[1 - side].figures, label(batch.rulesets[1 - side]))
    return {
        "ruleset": label(ruleset),
        "games": games,
        "finished": finished,
        "unfinished": games - finished - failed,
        "failed": failed,
        "mean_rounds": figures["rounds"].get("value"),
        "wins_by_bot": {bot: won / WIN if won % WIN else won // WIN for bot, won in wins.items()},
        "findings": [each._asdict() for each in findings],
        "command": batch.replay_command(ruleset, 0),
        "own_rules": own_rules(program),
        "unused": unused,
        "contenders": contenders,
        "games_by_rounds": {str(rounds): count for rounds, count in sorted(tally.lengths.items())},
        "figures": figures,
        "failures": [
            {
                "games": tally.failed[failure.cause],
                "seed": batch.game_seed(failure.game),
                "error": failure.diagnostic.as_json(),
                "command": batch.replay_command(ruleset, failure.game),
                "record": failure.record,
            }
            for failure in tally.first_failures
        ],
    }


def comparison_data(comparison: Comparison) -> Report:
    return {
        "compared": comparison.compared,
        "findings": [each._asdict() for each in comparison.findings],
        "differences": [
            {
                **each.finding._asdict(),
                "value": round(each.value, 4),
                "against": round(each.against, 4),
                "change": rounded(each.change),
                "p": float(f"{p_value(each.score):.2g}"),
            }
            for each in comparison.differences
        ],
    }


def rounded(figure: Estimate) -> Report:
    return {name: value and round(value, 4) for name, value in figure._asdict().items()}
