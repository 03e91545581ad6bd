"""The command behind each button. A request can fill in an option's value, but never name a file or a bot's module."""

from __future__ import annotations

from collections.abc import Callable

from gridrules.bots import BUILT_IN_BOTS
from gridrules.drawing.paper import SHEETS
from gridrules.playtest.statistics.significance import FEWEST_FOR_TEST
from gridrules.ruleset.layers import built_in_ids
from gridrules.web.common import Refusal
from gridrules.web.workshop.draft import Variant, whole_number
from gridrules.web.workshop.variant_files import PROPOSAL, RESULTS

MOST_GAMES = 100_000


def _one_of(choice: str, choices: list[str]) -> str:
    if choice not in choices:
        raise Refusal(422, f"'{choice}' is not one of the choices")
    return choice


def _own(variant: Variant) -> str:
    return f"./{variant.file}"


def check(variant: Variant) -> list[str]:
    return ["check", _own(variant)]


def prove(variant: Variant, accept: str | None) -> list[str]:
    """`accept` is a cause of failures that the designer meant."""
    return ["test", _own(variant), "--coverage", *([f"--accept-only={accept}"] if accept else [])]


def _batch(players: int, games: str, fewest: int = 1) -> list[str]:
    if not fewest <= whole_number(games) <= MOST_GAMES:
        raise Refusal(422, f"ask for {fewest} to {MOST_GAMES:,} games")
    return [f"--players={players}", f"--games={whole_number(games)}", "--force"]


def balance(variant: Variant, players: int, games: str, like: str, rounds: str, keep: list[str]) -> list[str]:
    words = [
        "balance",
        _own(variant),
        *_batch(players, games, FEWEST_FOR_TEST),
        "--like",
        _one_of(like, built_in_ids()),
    ]
    words += [f"--target=rounds={rounds.strip()}"] if rounds.strip() else []
    return [*words, *(f"--keep={setting}" for setting in keep), "-o", PROPOSAL, "--html", f"{RESULTS}/balance.html"]


def playtest(variant: Variant, players: int, games: str, bots: str, against: str) -> list[str]:
    words = ["simulate", _own(variant), *_batch(players, games), "--records", RESULTS]
    words += ["--against", _one_of(against, built_in_ids())] if against else []
    return [*words, "--bots", _one_of(bots, list(BUILT_IN_BOTS)), "--html", f"{RESULTS}/playtest.html"]


def picture(variant: Variant) -> list[str]:
    return ["render", _own(variant), "-o", f"{RESULTS}/board.svg", "--force"]


def poster(variant: Variant, ink_saving: bool = False) -> list[str]:
    words = ["render", _own(variant), "-o", f"{RESULTS}/poster.pdf", "--force"]
    return [*words, "--ink-saving"] if ink_saving else words


def kit(variant: Variant, paper: str, all_cards: bool, ink_saving: bool = False) -> list[str]:
    words = ["kit", _own(variant), "-o", f"{RESULTS}/kit.pdf", "--paper", _one_of(paper, list(SHEETS)), "--force"]
    flags = {"--all-cards": all_cards, "--ink-saving": ink_saving}
    return [*words, *(flag for flag, is_set in flags.items() if is_set)]


def sheet(variant: Variant) -> list[str]:
    return ["sheet", _own(variant), "-o", f"{RESULTS}/rules.html", "--force"]


COMMANDS: dict[str, Callable[..., list[str]]] = {
    command.__name__: command for command in (check, prove, playtest, balance, picture, poster, kit, sheet)
}
