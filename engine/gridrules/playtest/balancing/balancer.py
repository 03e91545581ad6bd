"""`balance`: measures a ruleset, searches for changes, confirms them, and says how it went."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

from gridrules.game.inspection import program_for, stack_of
from gridrules.game.ruleset import Ruleset, load
from gridrules.playtest.balancing.goals import (
    USUAL_GAMES,
    WINS,
    Goal,
    figure_of,
    goals_given,
    goals_like,
    is_plainly_missed,
    missed,
    usual_reference,
)
from gridrules.playtest.balancing.level_search import MOST_TRIALS, LevelSearch, trial_size
from gridrules.playtest.balancing.parameters import LINKS, Levels, Parameter, layer_of, parameters_of
from gridrules.playtest.balancing.response_model import is_own
from gridrules.playtest.balancing.treatment import has_own_figures, merged_layers, names_to_keep, treat
from gridrules.playtest.flaws.search import verdict_on
from gridrules.playtest.report_data import (
    DECIMALS,
    NOTICE,
    EstimateData,
    FindingData,
    FlawData,
    estimate_data,
    finding_data,
    flaw_data,
)
from gridrules.playtest.running.batch import Batch, label, seats_for
from gridrules.playtest.running.batch_runner import BatchRunner
from gridrules.playtest.statistics.comparison import side_effects
from gridrules.playtest.statistics.measures import FINISHED, FigureKey, Subject
from gridrules.playtest.statistics.significance import CONFIDENCE, FEWEST_FOR_TEST
from gridrules.playtest.statistics.tally import Figures, Results, Tally
from gridrules.ruleset.layers import YAML_SUFFIXES, is_path
from gridrules.source.diagnostics import RulesetError, error
from gridrules.source.files import relative_path
from gridrules.source.located import Location
from gridrules.source.wording import capitalised, in_words
from gridrules.source.yaml_writer import dump_yaml

# Games are taken not to end once this many have not, and they are more than a quarter.
_ENDLESS_GAMES = 6


@dataclass(frozen=True)
class BalanceRequest:
    """As the options of `gridrules balance`. With neither `like` nor `targets`, it is like the usual board."""

    ruleset: Ruleset
    like: Ruleset | None = None
    targets: Sequence[str] = ()
    keep: Sequence[str] = ()
    players: int | None = None
    bots: Sequence[str] = ("strong",)
    games: int = USUAL_GAMES
    seed: int = 0
    max_rounds: int = 50


class GoalData(TypedDict):
    """`met` and `met_before` are None if the games gave no figure. `dials` names the main ways to move it."""

    measure: str
    subject: Subject | None
    target: float
    tolerance: float
    before: EstimateData | None
    after: EstimateData | None
    like: EstimateData | None
    met_before: bool | None
    met: bool | None
    dials: list[str]
    kept: list[str]


class GameCounts(TypedDict):
    before: int
    after: int
    unfinished: int


class RegionData(TypedDict):
    region: str
    starts_before: EstimateData | None
    starts_after: EstimateData | None
    house_price_before: EstimateData | None
    house_price_after: EstimateData | None


class BalanceReport(TypedDict):
    """`flaws` are those that still stand, and `untreated` says of each cause that was not changed why not."""

    notice: str
    ruleset: str
    like: str | None
    players: int
    player_counts: list[int]
    bots: list[str]
    seed: int
    confidence: float
    keep: list[str]
    games: GameCounts
    games_played: int
    trials: int
    searched: bool
    too_few_games: bool
    stopped: bool
    reached: bool
    changes: list[str]
    flaws_before: list[FlawData]
    flaws: list[FlawData]
    untreated: list[str]
    judged: bool
    not_tried: list[str]
    side_effects: list[FindingData]
    goals: list[GoalData]
    regions: list[RegionData]


def falls_short(goal: GoalData) -> bool:
    if goal["met"] is None:  # a region where hardly anybody ever started has no figure, but is not ahead
        return goal["measure"] != WINS or bool(goal["before"] and goal["before"]["games"] >= FEWEST_FOR_TEST)
    return not goal["met"]


class Balanced(NamedTuple):
    """`changes` are the keys of the new layer, and `report` is what `--json` prints."""

    ruleset: Ruleset
    changes: dict[str, Any]
    report: BalanceReport

    def text(self, path: Path, shared_file: Path | None = None) -> str:
        """The layer, as a file at this path. If the ruleset came in a shared file, it extends that and not the copy
        that was unpacked in the cache."""
        extends = stack_of(self.ruleset).id
        if is_path(extends):
            original = shared_file.resolve() if shared_file else stack_of(self.ruleset).chain[-1].absolute_path
            extends = relative_path(original, path.absolute().parent)
        about = " ".join(self.report["changes"]) or "Nothing was changed."
        if self.report["stopped"]:
            about += " The search was stopped early, so this is unconfirmed."
        head = {"format": 1, "name": f"{self.ruleset.name} (balanced)", "about": about, "extends": extends}
        return dump_yaml(head) + (f"\n{dump_yaml(self.changes)}" if self.changes else "")


def require_layer_name(path: Path) -> None:
    if not is_path(path.name):
        hint = f"the name must end in {' or '.join(YAML_SUFFIXES)}"
        raise error("wrong-file-type", "the changes are written as a ruleset file", Location(str(path)), hint)


def refuse_own_file(path: Path, ruleset: Ruleset, shared_file: Path | None = None) -> None:
    """Raise if writing to the path would replace a file that the ruleset is read from."""
    files = [*stack_of(ruleset).files, *([shared_file] if shared_file else [])]
    if path.exists() and any(file.exists() and path.samefile(file) for file in files):
        message = "the ruleset is read from this file, and balance never edits it"
        raise error("file-exists", message, Location(str(path)), "choose another name")


class _Searched(NamedTuple):
    """The levels that the search for the targets chose, and the games that were played at them."""

    levels: Levels
    figures: Figures
    games: int
    trials: int = 0
    # The batch and its games, unless the search was stopped before it confirmed its levels.
    played: tuple[Batch, Tally] | None = None


def balance(request: BalanceRequest, runner: BatchRunner | None = None) -> Balanced | None:
    """Find the changes, and write nothing. Raises RulesetError for bad input, as soon as it is seen.

    Flaws are treated first, since the other figures often only follow from them. If the runner is stopped, this gives
    the best changes so far, or None if there are none yet.
    """
    runner, ruleset = runner or BatchRunner(), request.ruleset
    like = request.like or (None if request.targets else load(usual_reference()))
    batch = _first_batch(request, like)
    given = goals_given(request.targets, program_for(ruleset, batch.players), request.max_rounds)
    if not _free_parameters(ruleset, batch.players, request.keep) and not has_own_figures(ruleset, batch.players):
        raise error("impossible-target", "everything that balance could change is to be kept", help="keep less")
    other = like if like and label(like) != label(ruleset) else None
    runner.total = (3 if other else 2) * batch.games + MOST_TRIALS * trial_size(batch)
    before = _measured(batch, ruleset, runner)
    reference = _measured(batch, other, runner) if other else before
    verdict = first_verdict = verdict_on(batch, before, runner, records=False)
    if runner.stopped:
        return None
    goals = _goals(request, batch, like, reference.figures, given)

    treatment = treat(batch, verdict.flaws, request.keep, runner)
    treated_batch = replace(batch, rulesets=(treatment.ruleset,))
    treated = _measured(treated_batch, treatment.ruleset, runner) if treatment.layer else before
    misses = missed(goals, treated.figures, batch.contenders)
    free = _free_parameters(treatment.ruleset, batch.players, request.keep)
    parameters = [parameter for parameter in free if parameter.name not in treatment.fixed]
    if verdict.flaws and all(goal.key.measure != WINS for goal in misses):
        # To chase other figures with links would only move a region's edge elsewhere.
        parameters = [parameter for parameter in parameters if parameter.kind != LINKS]
    is_plain = any(is_plainly_missed(goal, treated.figures) for goal in misses)
    found = _Searched((0,) * len(parameters), treated.figures, treated.games, played=(treated_batch, treated))
    if is_plain and parameters:
        _require_a_parameter(misses, parameters)
        required = [goal for goal in goals if goal.key in {target.key for target in given}]
        found = _searched(LevelSearch(treated_batch, treated, goals, required, parameters), runner)
    is_changed = bool(treatment.layer) or any(found.levels)
    if runner.stopped and not (is_changed and found.games):
        return None
    if is_changed and found.played and not runner.stopped:
        last_verdict = verdict_on(*found.played, runner, records=False)
        # A search that was cut short has not shown that any flaw is gone.
        verdict = first_verdict if runner.stopped and first_verdict.flaws else last_verdict

    after = found.figures
    finished = after[FINISHED].y if FINISHED in after else 0
    missed_before, still_missed = (missed(goals, figures, batch.contenders) for figures in (before.figures, after))
    outcomes = [
        _goal_data(goal, before.figures, after, goal in missed_before, goal in still_missed, parameters)
        for goal in goals
    ]
    turned = [(parameter, level) for parameter, level in zip(parameters, found.levels, strict=True) if level]
    changes = [capitalised(parameter.describe(level, batch.contenders)) for parameter, level in turned]
    effects = side_effects(after, before.figures, {goal.key for goal in goals}) if is_changed else []
    report: BalanceReport = {
        "notice": NOTICE,
        "ruleset": label(ruleset),
        "like": label(like) if like else None,
        "players": batch.players,
        "player_counts": list(ruleset.player_counts),
        "bots": list(batch.bots),
        "seed": batch.seed,
        "confidence": CONFIDENCE,
        "keep": list(request.keep),
        "games": {"before": batch.games, "after": found.games, "unfinished": found.games - finished},
        "games_played": runner.done,
        "trials": found.trials,
        "searched": is_plain and bool(parameters),
        "too_few_games": bool(misses) and not is_plain,
        "stopped": runner.stopped,
        "reached": not (verdict.flaws or any(map(falls_short, outcomes))) and finished == found.games,
        "changes": [*treatment.changes, *changes],
        "flaws_before": list(map(flaw_data, first_verdict.flaws)),
        "flaws": list(map(flaw_data, verdict.flaws)),
        "untreated": treatment.untreated,
        "judged": verdict.is_judged,
        "not_tried": verdict.not_tried,
        "side_effects": list(map(finding_data, effects)),
        "goals": outcomes,
        "regions": _region_data(before.figures, after),
    }
    searched_layer = layer_of(treatment.ruleset, batch.players, parameters, found.levels)
    return Balanced(ruleset, merged_layers(treatment.layer, searched_layer), report)


def _free_parameters(ruleset: Ruleset, players: int, keep: Sequence[str]) -> list[Parameter]:
    return parameters_of(ruleset, players, keep, names_to_keep(ruleset, players))


def _goals(
    request: BalanceRequest, batch: Batch, like: Ruleset | None, reference: Figures, given: Sequence[Goal]
) -> list[Goal]:
    """Those of the reference, and in their place those that were given."""
    program = program_for(request.ruleset, batch.players)
    liked = goals_like(reference, program_for(like, batch.players), program) if like else []
    every_parameter = parameters_of(request.ruleset, batch.players)
    return list({goal.key: _with_kept(goal, every_parameter, request.keep) for goal in [*liked, *given]}.values())


def _searched(search: LevelSearch, runner: BatchRunner) -> _Searched:
    levels, _, figures, games = search.run(runner)
    trials = len(search.trials) - 1 - search.confirmations
    return _Searched(levels, figures, games, trials, None if runner.stopped else search.confirming)


def _region_data(before: Figures, after: Figures) -> list[RegionData]:
    def figure(figures: Figures, measure: str, region: Subject | None) -> EstimateData | None:
        found = figure_of(figures, FigureKey(measure, region))
        return estimate_data(found) if found else None

    return [
        {
            "region": str(key.subject),
            "starts_before": figure(before, "region_starts", key.subject),
            "starts_after": figure(after, "region_starts", key.subject),
            "house_price_before": figure(before, "house_price", key.subject),
            "house_price_after": figure(after, "house_price", key.subject),
        }
        for key in before
        if key.measure == "region_starts"
    ]


def _first_batch(request: BalanceRequest, like: Ruleset | None) -> Batch:
    stack = stack_of(request.ruleset)
    if stack.added_modules or (stack.edition_option and stack.chain[-1].group != "boards"):
        hint = "name them in a ruleset file, under `modules` and `extends`, and balance that"
        raise error("bad-value", "a new layer cannot extend added modules, or a swapped edition", help=hint)
    if request.games < FEWEST_FOR_TEST:
        message = (
            f"--games is {request.games}, but it takes at least {FEWEST_FOR_TEST} games to tell anything from chance"
        )
        raise error("bad-value", message, help=f"ask for {FEWEST_FOR_TEST} or more")
    if like and not {*like.player_counts} & {*request.ruleset.player_counts}:
        message = f"no number of players suits both {label(request.ruleset)} and {label(like)}"
        raise error("bad-player-count", message, help="name another ruleset with --like, or give figures with --target")
    rulesets = (request.ruleset, like) if like else (request.ruleset,)
    seats = seats_for(rulesets, request.players, request.bots)
    batch = Batch(rulesets, seats, request.games, request.seed, request.max_rounds)
    batch.check()
    return replace(batch, rulesets=(request.ruleset,))


def _measured(batch: Batch, ruleset: Ruleset, runner: BatchRunner) -> Tally:
    def watch(results: Results) -> None:
        tally = results.tallies[0]
        if tally.failures:
            failure = tally.first_failures[0]
            hint = f"mend that first; to play the game again: {batch.replay_command(ruleset, failure.game)}"
            raise RulesetError([replace(failure.diagnostic, help=hint)])
        endless = results.games - tally.lengths.total()
        if endless >= _ENDLESS_GAMES and 4 * endless > results.games:
            games = f"{endless} of the first {results.games} were not over after round {batch.max_rounds}"
            hint = "see how far they get with `gridrules simulate`; if they are meant to be long, raise --max-rounds"
            raise error("endless-games", f"the games of {label(ruleset)} do not end: {games}", help=hint)

    return runner.play(replace(batch, rulesets=(ruleset,)), f"Measuring {label(ruleset)}", watch=watch).tallies[0]


def _with_kept(goal: Goal, parameters: Sequence[Parameter], keep: Sequence[str]) -> Goal:
    own = {name for parameter in parameters if is_own(goal, parameter) for name in (parameter.name, parameter.kind)}
    return goal._replace(kept=tuple(name for name in dict.fromkeys(keep) if name in own))


def _require_a_parameter(misses: Sequence[Goal], parameters: Sequence[Parameter]) -> None:
    """Raise if nothing could help. Any parameter bears on lengths and prices, but only links on who wins where."""
    if all(
        goal.key.measure == WINS and not any(is_own(goal, parameter) for parameter in parameters) for goal in misses
    ):
        message = f"the {in_words(goal.key.title for goal in misses)} cannot be evened out with the links kept"
        raise error("impossible-target", message, help="keep less as it is")


def _goal_data(
    goal: Goal, before: Figures, after: Figures, was_missed: bool, is_missed: bool, parameters: Sequence[Parameter]
) -> GoalData:
    old, new = figure_of(before, goal.key), figure_of(after, goal.key)
    return {
        "measure": goal.key.measure,
        "subject": goal.key.subject,
        "target": round(goal.target, DECIMALS),
        "tolerance": round(goal.tolerance, DECIMALS) or goal.tolerance,
        "before": estimate_data(old) if old else None,
        "after": estimate_data(new) if new else None,
        "like": estimate_data(goal.reference) if goal.reference else None,
        "met_before": not was_missed if old else None,
        "met": not is_missed if new else None,
        "dials": [parameter.name for parameter in parameters if is_own(goal, parameter)],
        "kept": list(goal.kept),
    }
