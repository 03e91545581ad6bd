"""The choices that make a new game."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from gridrules.bots import BUILT_IN_BOTS
from gridrules.bots.seated_game import SeatedGame
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.inspection import evaluate, program_of, stack_of, start_of
from gridrules.game.ruleset import DEFAULT_NAMES, Ruleset, load
from gridrules.model.playing_zone import allowed_zones
from gridrules.ruleset.layers import built_in_names
from gridrules.source.diagnostics import RulesetError
from gridrules.source.files import DATA
from gridrules.source.wording import capitalised
from gridrules.web.common import Refusal
from gridrules.web.table.folder import Folder, pick

_USUAL_BOT = "strong"


class ChosenRules(NamedTuple):
    """Names from the lists that `menu` offers."""

    ruleset: str
    modules: Sequence[str]
    edition: str | None


def first_game(ruleset: Ruleset, players: int | list[str] | None, invite: bool) -> SeatedGame:
    """One person against bots or, with invitations, a person in each seat."""
    game = ruleset.new_game(players)
    return SeatedGame(game, {} if invite else dict.fromkeys(game.players[1:], _USUAL_BOT))


def menu(folder: Folder, seated: SeatedGame, invite: bool) -> dict[str, Any]:
    """What there is to choose from, and what was chosen for the game in play."""
    record = seated.record()
    return {
        "rulesets": list(folder.rulesets()),
        "modules": list(folder.modules()),
        "editions": built_in_names("editions"),
        "invited": invite,
        "bots": list(BUILT_IN_BOTS),
        "spare_seats": [{"name": name, "bot": None if invite else _USUAL_BOT} for name in DEFAULT_NAMES],
        "chosen": {
            "ruleset": folder.label(record["ruleset"]),
            "modules": [folder.label(name) for name in record.get("modules", ())],
            "edition": record.get("edition"),
            "seats": [{"name": player, "bot": seated.bots.get(player)} for player in seated.game.players],
        },
    }


def options(folder: Folder, chosen: ChosenRules, wanted_players: int) -> dict[str, Any]:
    """What the chosen ruleset allows, at the player count nearest to the one asked for."""
    counts: Sequence[int] = ()
    try:
        ruleset = _ruleset(folder, chosen)
        counts = ruleset.player_counts
        players = min(counts, key=lambda count: abs(count - wanted_players))
        with _blaming(folder, "modules" if chosen.modules else "ruleset"):
            game = ruleset.new_game(players, seed=0)
    except Refusal as refusal:
        if refusal.status != 422:
            raise
        return {"counts": counts, "problem": refusal.as_json()}
    about = stack_of(ruleset).chain[-1].data.get("about", "")
    return {"counts": counts, "players": players, "about": about, "zones": zones_of(game)}


def chosen_game(
    folder: Folder, chosen: ChosenRules, names: list[str], regions: Sequence[str], seed: int | None
) -> Game:
    """Without `regions` or a `seed`, chance decides them."""
    ruleset = _ruleset(folder, chosen)
    with _blaming(folder, "seats"):
        game = ruleset.new_game(names, seed)
    if regions:
        if sorted(regions) not in map(sorted, zones_of(game)):
            reason = f"these regions are not a zone for {len(names)} players: {', '.join(regions)}"
            raise Refusal(422, reason, field="zone")
        with _blaming(folder, "zone"):
            game = ruleset.new_game(names, start_of(game).seed, deal={"regions": list(regions)})
    return game


def dealt_anew(record: Mapping[str, Any], ruleset: Ruleset) -> dict[str, Any]:
    """The record with only its seed to decide the deal, and its zone if these rules allow that one."""
    game = ruleset.new_game(record["players"], record.get("seed", 0))
    regions = record.get("deal", {}).get("regions", ())
    return {**record, "deal": {"regions": regions} if sorted(regions) in map(sorted, zones_of(game)) else {}}


def zones_of(game: Game) -> list[list[str]]:
    regions = program_of(game).merged.game_map.regions
    zones = evaluate(game, allowed_zones) if regions else ()
    return [[regions[region].name for region in zone] for zone in zones]


def _ruleset(folder: Folder, chosen: ChosenRules) -> Ruleset:
    offered = folder.modules() if chosen.modules else {}
    modules = [pick(offered, name, "module") for name in chosen.modules]
    name, edition = pick(folder.rulesets(), chosen.ruleset, "ruleset"), chosen.edition
    last_chosen = "edition" if edition else "ruleset"
    try:
        with _blaming(folder, "modules" if modules else last_chosen):
            return load(name, modules, edition)
    except Refusal:
        # The field at fault is the first with which loading fails.
        if edition or modules:
            with _blaming(folder, "ruleset"):
                load(name)
        if edition and modules:
            with _blaming(folder, "edition"):
                load(name, (), edition)
        raise


@contextmanager
def _blaming(folder: Folder, field: str) -> Iterator[None]:
    """Puts a diagnostic in a sentence for that field of the dialog."""
    try:
        yield
    except (RulesetError, RuleError) as problem:
        first = problem.diagnostic if isinstance(problem, RuleError) else problem.diagnostics[0]
        own = first.where.file and first.where.line and not Path(first.where.file).is_relative_to(DATA)
        place = f"In {folder.label(first.where.file)}, line {first.where.line}: " if own else ""
        reason = ". ".join(filter(None, (place + first.message.rstrip("."), capitalised(first.help))))
        raise Refusal(422, folder.shortened(reason), field=field, details=folder.shortened(problem)) from None
