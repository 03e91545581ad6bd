"""The data that each screen shows of a variant."""

from __future__ import annotations

from collections.abc import Callable

from gridrules.bots import BUILT_IN_BOTS
from gridrules.drawing.paper import SHEETS
from gridrules.editing.yaml_editing import Data
from gridrules.playtest.balancing.goals import usual_reference
from gridrules.ruleset.layers import built_in_ids
from gridrules.source.diagnostics import RulesetError
from gridrules.source.encoding import decode, unix_lines
from gridrules.web.workshop import card_grids, counter_grid, figure_grids, rule_editing, rule_library, sharing
from gridrules.web.workshop.draft import Variant
from gridrules.web.workshop.map_screen import map_screen
from gridrules.web.workshop.variant_files import VariantFiles


def _figures(variant: Variant, _: VariantFiles, options: Data) -> Data:
    tables = figure_grids.table_list(variant)
    names = [table["name"] for table in tables]
    name = options["table"] if options.get("table") in names else names[0]
    vary = options["vary"] if isinstance(options.get("vary"), list) else []
    return {"tables": tables, "grid": figure_grids.FigureGrid(variant, name, vary).as_json()}


def _cards(variant: Variant, _: VariantFiles, __: Data) -> Data:
    grids = {section: card_grids.card_grid(variant, section) for section in ("plants", "fuels")}
    return {**grids, "tracks": card_grids.track_grids(variant), "counters": counter_grid.counter_grid(variant)}


def _rules(variant: Variant, _: VariantFiles, __: Data) -> Data:
    tables = [table for table in figure_grids.table_list(variant) if table["module"]]
    grids = [figure_grids.FigureGrid(variant, table["name"]).as_json() | table for table in tables]
    return {**rule_editing.rules_screen(variant), **rule_library.library(variant), "module_grids": grids}


def _job_choices(variant: Variant, _: VariantFiles, __: Data) -> Data:
    """The choices of the screens that run commands."""
    board = next((layer.id for layer in variant.stack.chain if layer.group == "boards"), None)
    return {
        "player_counts": variant.ruleset.player_counts,
        "players": variant.merged.players,
        "bots": list(BUILT_IN_BOTS),
        "rulesets": built_in_ids(),
        "parent": board and f"{variant.stack.edition}/{board}",
        "papers": list(SHEETS),
        "byline": {key: str(variant.own.get(key, "")) for key in ("author", "version")},
        "says": {rule.name: rule.says for rule in variant.merged.rules if rule.name in variant.own.get("rules", ())},
        "reference": usual_reference(),
        "taken": figure_grids.TAKEN,
    }


def _share(variant: Variant, files: VariantFiles, _: Data) -> Data:
    return {
        "file": sharing.shared_name(variant),
        "about": variant.own.get("about", ""),
        "holds": list(map(files.label, sharing.shared_paths(variant))),
    }


def files_screen(files: VariantFiles, ruleset_file: str | None, wanted: list[str | None]) -> Data:
    """Shows the first of the `wanted` files that is there. It needs no variant that loads."""
    names = sorted(files.names(), key=lambda name: name != ruleset_file)
    name = next((file for file in (*wanted, ruleset_file) if file and file in names), "")
    try:
        return {"names": names, "file": name, "text": unix_lines(decode(files.read(name) or b"", name))}
    except RulesetError:
        return {"names": names, "file": name, "text": None}


SCREENS: dict[str, Callable[[Variant, VariantFiles, Data], Data]] = {
    "map": lambda variant, *_: map_screen(variant),
    "figures": _figures,
    "cards": _cards,
    "rules": _rules,
    "play": lambda *_: {},
    **dict.fromkeys(("prove", "playtest", "balance", "print"), _job_choices),
    "share": _share,
}
