"""`gridrules show`: a merged ruleset, with the layer that each value came from."""

from __future__ import annotations

from pathlib import Path

import click

from gridrules.cli.block_printing import print_page
from gridrules.cli.options import ruleset_options
from gridrules.cli.output import json_option, print_json, say
from gridrules.describe.items import describe, programs_of
from gridrules.describe.overview import Overview, replacement
from gridrules.game.ruleset import load
from gridrules.ruleset.layers import LAYER_FILE, built_in_names, find_module, is_path
from gridrules.source.diagnostics import Diagnostic, RulesetError
from gridrules.source.located import NOWHERE
from gridrules.source.shell import command_line
from gridrules.source.yaml_reader import read_yaml


@click.command()
@click.argument("name", metavar="RULESET")
@click.option("--players", type=int, metavar="N", help="Show only what holds for this many players.")
@click.option("--rule", metavar="NAME", help="Print one rule, ready to paste into your file and change.")
@ruleset_options
@json_option
def command(
    name: str, players: int | None, rule: str | None, modules: tuple[str, ...], edition: str | None, as_json: bool
) -> None:
    """Show a ruleset, and where each value comes from.

    RULESET is a built-in id, an edition, a module, or the path of a ruleset or module file.
    """
    overview = _overview(name, players, modules, edition)
    if rule is not None and as_json:
        print_json(overview.rule(rule))
    elif rule is not None:
        say("\n".join(map(replacement, overview.rule(rule))).rstrip())
    elif as_json:
        print_json(overview.json())
    else:
        print_page(overview.page())


def _overview(name: str, players: int | None, modules: tuple[str, ...], edition: str | None) -> Overview:
    file = name if is_path(name) else f"{name}/{LAYER_FILE}"
    if name not in built_in_names("modules"):
        if not _is_module_file(Path(file)):
            ruleset = load(name, modules, edition)
            return Overview(describe((ruleset, programs_of(ruleset, players)))[0])
        name = file
    module, newest = find_module(name, NOWHERE), built_in_names("editions")[-1]
    problems: list[Diagnostic] = []
    # A module that names cities needs a board that has them.
    for host in (newest, *(f"{newest}/{board}" for board in built_in_names("boards"))):
        try:
            ruleset = load(host, [*modules, name], edition)
            return Overview(describe((ruleset, programs_of(ruleset, players)))[0], module)
        except RulesetError as problem:
            problems = problems or list(problem.diagnostics)
    if not module.group:
        hint = f"to show it over a ruleset of your own: {command_line('show', 'RULESET', '--module', name)}"
        problems.append(Diagnostic("module-alone", f"{name} has no `extends`, so it was read as a module", help=hint))
    raise RulesetError(problems)


def _is_module_file(path: Path) -> bool:
    try:
        return not {"extends", "links", "play"} & read_yaml(path).keys()
    except RulesetError:
        return False  # loading it as a ruleset says what is wrong
