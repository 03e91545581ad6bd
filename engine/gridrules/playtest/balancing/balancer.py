"""`balance`: measures a ruleset, searches for changes, confirms them, and says how it went."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from gridrules.game.inspection import program_for, stack_of
from gridrules.game.ruleset import Ruleset, load
from gridrules.playtest.balancing.dials import Dial, dials_of, layer_of
from gridrules.playtest.balancing.goals import WINS, Goal, figure_of, goals_given, goals_like, missed, usual_reference
from gridrules.playtest.balancing.level_search import MOST_TRIALS, LevelSearch, trial_size
from gridrules.playtest.balancing.response import is_own
from gridrules.playtest.report_data import NOTICE, Report, rounded
from gridrules.playtest.running.batch import Batch, label, seats_for
from gridrules.playtest.running.experiment import Experiment
from gridrules.playtest.statistics.comparison import side_effects
from gridrules.playtest.statistics.findings import Figures
from gridrules.playtest.statistics.measures import title
from gridrules.playtest.statistics.significance import CONFIDENCE, FEWEST_FOR_TEST
from gridrules.playtest.statistics.tally import Results, Tally
from gridrules.ruleset.layers import YAML_SUFFIXES, is_path
from gridrules.source.diagnostics import RulesetError, error
from gridrules.source.located import Location
from gridrules.source.wording import capitalised, in_words
from gridrules.source.yaml_writer import dump_yaml

# Games are taken not to end once this many have not, and they are more than a quarter.
_ENDLESS_GAMES = 6


@dataclass(frozen=True)
class Request:
    """As the options of `gridrules balance`. With neither `like` nor `targets`, it is like the usual board."""

    ruleset: Ruleset
    like: Ruleset | None = None
    targets: Sequence[str] = ()
    keep: Sequence[str] = ()
    players: int | None = None
    bots: Sequence[str] = ("strong",)
    games: int = 400
    seed: int = 0
    max_rounds: int = 50


class Balanced(NamedTuple):
    """`changes` are the keys of the new layer, and `report` is what `--json` prints."""

    ruleset: Ruleset
    changes: dict[str, Any]
    report: Report

    def text(self, path: Path, shared_file: Path | None = None) -> str:
        """The layer, as a file at this path. If the ruleset came in a shared file, it extends that and not the copy
        that was unpacked in the cache."""
        extends = stack_of(self.ruleset).id
        if is_path(extends):
            original = shared_file.resolve() if shared_file else stack_of(self.ruleset).chain[-1].absolute_path
            try:
                extends = Path(os.path.relpath(original, path.absolute().parent.resolve())).as_posix()
            except ValueError:  # on another drive
                extends = original.as_posix()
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


def balance(request: Request, experiment: Experiment | None = None) -> Balanced | None:
    """Raises RulesetError for bad input, as soon as it is seen. It writes nothing.

    If the experiment is stopped, this gives the best changes so far, or None if there are none yet.
    """
    experiment, ruleset = experiment or Experiment(), request.ruleset
    like = request.like or (None if request.targets else load(usual_reference()))
    batch = _first_batch(request, like)
    program = program_for(ruleset, batch.players)
    given = goals_given(request.targets, program, request.max_rounds)
    dials = dials_of(ruleset, batch.players, request.keep)
    if not dials:
        raise error("impossible-target", "everything that balance could change is to be kept", help="keep less")
    other = like if like and label(like) != label(ruleset) else None
    experiment.total = (3 if other else 2) * batch.games + MOST_TRIALS * trial_size(batch)
    before = _measured(batch, ruleset, experiment)
    reference = _measured(batch, other, experiment) if other else before
    if experiment.stopped:
        return None
    liked = goals_like(reference.figures, program_for(like, batch.players), program) if like else []
    every_dial = dials_of(ruleset, batch.players)
    liked, given = ([_fenced(goal, every_dial, request.keep) for goal in each] for each in (liked, given))
    goals = list({goal.key: goal for goal in [*liked, *given]}.values())
    levels, trials = (0,) * len(dials), 0
    after, after_games = before.figures, batch.games
    if misses := missed(goals, before.figures, batch.contenders):
        _require_a_dial(misses, dials)
        search = LevelSearch(batch, before, goals, given, dials)
        levels, _, after, after_games = search.run(experiment)
        trials = len(search.trials) - 1 - search.confirmations
        if experiment.stopped and not any(levels):
            return None
    finished = after["finished",].y if ("finished",) in after else 0
    still_missed = missed(goals, after, batch.contenders)
    # A region where nobody starts has no figure, and is not ahead.
    unmeasured = [goal for goal in goals if goal.key not in after and goal.key[0] != WINS]
    changes = (dial.describe(level, batch.contenders) for dial, level in zip(dials, levels, strict=True) if level)
    effects = side_effects(after, before.figures, {goal.key for goal in goals}) if any(levels) else []
    report = {
        "notice": NOTICE,
        "ruleset": label(ruleset),
        "like": like and label(like),
        "players": batch.players,
        "player_counts": list(ruleset.player_counts),
        "bots": list(batch.bots),
        "seed": batch.seed,
        "confidence": CONFIDENCE,
        "keep": list(request.keep),
        "games": {"before": batch.games, "after": after_games, "unfinished": after_games - finished},
        "games_played": experiment.done,
        "trials": trials,
        "searched": bool(misses),
        "stopped": experiment.stopped,
        "reached": not (still_missed or unmeasured) and finished == after_games,
        "changes": list(map(capitalised, changes)),
        "side_effects": [each._asdict() for each in effects],
        "goals": [
            _goal_data(goal, before.figures, after, goal in misses, goal in still_missed, dials) for goal in goals
        ],
    }
    return Balanced(ruleset, layer_of(ruleset, batch.players, dials, levels), report)


def _first_batch(request: Request, like: Ruleset | None) -> Batch:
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
    batch = Batch(rulesets, seats, request.games, request.seed, request.max_rounds, counts_rules=False)
    batch.check()
    return replace(batch, rulesets=(request.ruleset,))


def _measured(batch: Batch, ruleset: Ruleset, experiment: Experiment) -> Tally:
    def watch(results: Results) -> None:
        tally = results.tallies[0]
        for failure in tally.first_failures:
            hint = f"mend that first; to play the game again: {batch.replay_command(ruleset, failure.game)}"
            raise RulesetError([replace(failure.diagnostic, help=hint)])
        endless = results.games - tally.lengths.total()
        if endless >= _ENDLESS_GAMES and 4 * endless > results.games:
            games = f"{endless} of the first {results.games} were not over after round {batch.max_rounds}"
            hint = "see how far they get with `gridrules simulate`; if they are meant to be long, raise --max-rounds"
            raise error("endless-games", f"the games of {label(ruleset)} do not end: {games}", help=hint)

    return experiment.play(replace(batch, rulesets=(ruleset,)), f"Measuring {label(ruleset)}", watch=watch).tallies[0]


def _fenced(goal: Goal, dials: Sequence[Dial], keep: Sequence[str]) -> Goal:
    own = {name for dial in dials if is_own(goal, dial) for name in (dial.name, dial.kind)}
    return goal._replace(fences=tuple(name for name in dict.fromkeys(keep) if name in own))


def _require_a_dial(misses: Sequence[Goal], dials: Sequence[Dial]) -> None:
    """Every dial bears a little on lengths and prices, but only links on who wins where."""
    if all(goal.key[0] == WINS and not any(is_own(goal, dial) for dial in dials) for goal in misses):
        message = f"the {in_words(title(goal.key) for goal in misses)} cannot be evened out with the links kept"
        raise error("impossible-target", message, help="keep less as it is")


def _goal_data(goal: Goal, before: Figures, after: Figures, was: bool, still: bool, dials: Sequence[Dial]) -> Report:
    figures = {"before": figure_of(before, goal.key), "after": figure_of(after, goal.key), "like": goal.reference}
    return {
        "measure": goal.key[0],
        "subject": goal.key[1] if goal.key[1:] else None,
        "target": round(goal.target, 4),
        "tolerance": round(goal.tolerance, 4) or goal.tolerance,
        **{name: figure and rounded(figure) for name, figure in figures.items()},
        "met_before": not was if figures["before"] else None,
        "met": not still if figures["after"] else None,
        "dials": [dial.name for dial in dials if is_own(goal, dial)],
        "kept": list(goal.fences),
    }
