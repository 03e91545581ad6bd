"""The data that each screen shows of a variant."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from gridrules.bots import BUILT_IN_BOTS
from gridrules.drawing.paper import SHEETS
from gridrules.editing.yaml_editing import Data
from gridrules.playtest.balancing.goals import usual_reference
from gridrules.ruleset.layers import built_in_ids
from gridrules.web.workshop import card_grids, counter_grid, figure_grids, modules, recipes, rule_editing, sharing
from gridrules.web.workshop.draft import Variant
from gridrules.web.workshop.map_screen import map_screen
from gridrules.web.workshop.own_changes import own_changes
from gridrules.web.workshop.own_scenarios import scenario_list
from gridrules.web.workshop.problems import ProblemWriter
from gridrules.web.workshop.variant_files import VariantFiles


class ScreenRequest(NamedTuple):
    """`options` are what the page has chosen on the screen."""

    variant: Variant
    files: VariantFiles
    writer: ProblemWriter
    options: Data


def _figures(request: ScreenRequest) -> Data:
    variant, options = request.variant, request.options
    tables = figure_grids.table_list(variant)
    names = [table["name"] for table in tables]
    name = options["table"] if options.get("table") in names else names[0]
    vary = options["vary"] if isinstance(options.get("vary"), list) else []
    return {"tables": tables, "grid": figure_grids.FigureGrid(variant, name, vary).as_json()}


def _cards(request: ScreenRequest) -> Data:
    variant = request.variant
    grids = {section: card_grids.card_grid(variant, section) for section in ("plants", "fuels")}
    return {**grids, "tracks": card_grids.track_grids(variant), "counters": counter_grid.counter_grid(variant)}


def _rules(request: ScreenRequest) -> Data:
    variant, files = request.variant, request.files
    tables = [table for table in figure_grids.table_list(variant) if table["module"]]
    grids = [figure_grids.FigureGrid(variant, table["name"]).as_json() | table for table in tables]
    return {
        **rule_editing.rules_screen(variant),
        **recipes.recipe_lists(variant, files),
        "changes": own_changes(variant),
        "modules": modules.module_list(variant),
        "module_grids": grids,
        "player_counts": variant.ruleset.player_counts,
    }


def _job_choices(request: ScreenRequest) -> Data:
    """The choices of the screens that run commands."""
    variant = request.variant
    board = next((layer.id for layer in variant.stack.chain if layer.group == "boards"), None)
    return {
        "player_counts": variant.ruleset.player_counts,
        "players": variant.merged.players,
        "bots": list(BUILT_IN_BOTS),
        "rulesets": built_in_ids(),
        "parent": board and f"{variant.stack.edition}/{board}",
        "papers": list(SHEETS),
        "byline": {key: str(variant.own.get(key, "")) for key in ("author", "version")},
        "reference": usual_reference(),
        "taken": figure_grids.TAKEN,
    }


def _share(request: ScreenRequest) -> Data:
    variant, files = request.variant, request.files
    return {
        "file": sharing.shared_name(variant),
        "about": variant.own.get("about", ""),
        "holds": list(map(files.label, sharing.shared_paths(variant))),
    }


def _prove(request: ScreenRequest) -> Data:
    variant, merged = request.variant, request.variant.merged
    own_rules = (rule for rule in merged.rules if not merged.layer_at(rule.level).is_built_in)
    return {
        "says": {rule.name: rule.says for rule in own_rules},
        "scenarios": scenario_list(variant, request.files, request.writer),
    }


SCREENS: dict[str, Callable[[ScreenRequest], Data]] = {
    "map": lambda request: map_screen(request.variant, request.writer),
    "figures": _figures,
    "cards": _cards,
    "rules": _rules,
    "play": lambda _: {},
    "prove": _prove,
    **dict.fromkeys(("playtest", "balance", "print"), _job_choices),
    "share": _share,
}
