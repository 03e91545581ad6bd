"""The commands that put rulesets into words: `list`, `show`, `diff`, `reference` and `sheet`."""

from __future__ import annotations

from pathlib import Path

import click

from gridrules.cli.options import (
    OutputFile,
    Reply,
    output_file,
    replies,
    ruleset_argument,
    ruleset_name,
    ruleset_options,
)
from gridrules.describe.built_in import KINDS, built_in, built_in_page
from gridrules.describe.differences import compare, comparison_json, comparison_page
from gridrules.describe.items import describe, programs_of
from gridrules.describe.overview import Overview, replacement
from gridrules.documents.html_writer import as_html
from gridrules.documents.markdown_writer import as_markdown
from gridrules.game.ruleset import Ruleset, load
from gridrules.ruleset.layers import LAYER_FILE, built_in_names, find_module, is_path, newest_edition
from gridrules.source.diagnostics import Diagnostic, RulesetError
from gridrules.source.file_kind import FileKind, kind_of_file
from gridrules.source.located import NOWHERE
from gridrules.source.shell import command_line

_HTML, _MARKDOWN = (".html", ".htm"), (".md", ".markdown")


@click.command("list")
@click.argument("kind", type=click.Choice(list(KINDS)), required=False)
@replies
def list_built_in(kind: str | None) -> Reply:
    """List the built-in rulesets, editions, modules, maps and bots."""
    found = {listed: built_in(listed) for listed in ([kind] if kind else KINDS)}
    return Reply(found, built_in_page(found))


@click.command()
@click.argument("name", metavar="RULESET", type=ruleset_name)
@click.option("--players", type=int, metavar="N", help="Show only what holds for this many players.")
@click.option("--rule", metavar="NAME", help="Print one rule, ready to paste into your file and change.")
@ruleset_options
@replies
def show(name: str, players: int | None, rule: str | None, modules: tuple[str, ...], edition: str | None) -> Reply:
    """Show a ruleset, and where each value comes from.

    RULESET is a built-in id, an edition, a module, or the path of a ruleset or module file.
    """
    if module := _as_module(name):
        overview = _module_overview(module, players, modules, edition)
    else:
        ruleset = load(name, modules, edition)
        (description,) = describe((ruleset, programs_of(ruleset, players)))
        overview = Overview(description)
    if rule is None:
        return Reply(overview.json(), overview.page())
    versions = overview.rule(rule)
    return Reply(versions, ["\n".join(map(replacement, versions)).rstrip()])


def _as_module(name: str) -> str | None:
    """The name by which to add it to a ruleset, if it is a module."""
    if name in built_in_names("modules"):
        return name
    file = name if is_path(name) else f"{name}/{LAYER_FILE}"
    # One that is not ours at all is tried as a module too, which says what it lacks.
    return file if kind_of_file(Path(file)) in (FileKind.MODULE, FileKind.OTHER) else None


def _module_overview(name: str, players: int | None, modules: tuple[str, ...], edition: str | None) -> Overview:
    """Shows the module on the newest edition alone or, if it names cities, on the first board that has them."""
    module, newest = find_module(name, NOWHERE), newest_edition()
    problems: list[Diagnostic] = []
    for host in (newest, *(f"{newest}/{board}" for board in built_in_names("boards"))):
        try:
            ruleset = load(host, [*modules, name], edition)
            (description,) = describe((ruleset, programs_of(ruleset, players)))
            return Overview(description, module)
        except RulesetError as problem:
            problems = problems or list(problem.diagnostics)
    if not module.is_built_in:
        hint = f"to show it over a ruleset of your own: {command_line('show', 'RULESET', '--module', name)}"
        problems.append(Diagnostic("module-alone", f"{name} has no `extends`, so it was read as a module", help=hint))
    raise RulesetError(problems)


@click.command()
@click.argument("a", type=ruleset_name)
@click.argument("b", type=ruleset_name)
@click.option("--players", type=int, metavar="N", help="Compare only the game for this many players.")
@ruleset_options
@replies
def diff(a: str, b: str, players: int | None, modules: tuple[str, ...], edition: str | None) -> Reply:
    """Show what two rulesets do differently.

    A and B are built-in ids or paths. --module and --edition apply to both; if A and B are the same
    ruleset, they apply to B alone, so that you see what they change.
    """
    first = load(a) if a == b else load(a, modules, edition)
    rulesets = first, load(b, modules, edition)
    comparison = compare(*describe(*((ruleset, programs_of(ruleset, players)) for ruleset in rulesets)))
    return Reply(comparison_json(comparison), comparison_page(comparison))


@click.command()
@click.argument("words", metavar="[WORD]", nargs=-1)
@replies
def reference(words: tuple[str, ...]) -> Reply:
    """Look up what rules can name, and tested recipes.

    WORD is a name such as fuel_price, any word such as price, or a group such as events or recipes.
    """
    from gridrules.describe.reference import search

    found = search(" ".join(words).strip())
    return Reply(found.as_json(), found.page())


@click.command()
@output_file(
    "FILE",
    "An .html or .md file.",
    suffixes=(*_HTML, *_MARKDOWN),
    wrong_suffix="end the name with .html or .md; `gridrules kit` makes a PDF",
)
@click.option("--players", type=int, metavar="N", help="Only what holds for this many players.")
@ruleset_argument
@replies
def sheet(ruleset: Ruleset, output: OutputFile, players: int | None) -> Reply:
    """Write a variant's rules sheet and refill cards.

    The sheet says how RULESET differs from the ruleset that it extends.
    """
    from gridrules.describe.rules_sheet import rules_sheet

    blocks = rules_sheet(ruleset, players)
    output.write(as_html(ruleset.name, blocks) if output.path.suffix.lower() in _HTML else as_markdown(blocks))
    return Reply({"files": [str(output.path)]}, [f"Wrote {output.path}."])
