"""`gridrules test`: run records, and the scenarios of rulesets."""

from __future__ import annotations

from collections import Counter

import click

from gridrules.cli.options import ruleset_options
from gridrules.cli.output import BAD_INPUT, FAILED, json_option, print_json, say
from gridrules.conformance.cases import Outcome, invalid
from gridrules.conformance.targets import Targets
from gridrules.conformance.waivers import waive_lines, waiver_problems
from gridrules.conformance.workers import cores


@click.command()
@click.argument("paths", nargs=-1, required=True, metavar="PATH...")
@ruleset_options
@click.option("--jobs", type=click.IntRange(1), metavar="J", help="Processes to use. By default, one for each core.")
@json_option
def command(
    paths: tuple[str, ...], modules: tuple[str, ...], edition: str | None, jobs: int | None, as_json: bool
) -> None:
    """Run records, or test rulesets."""
    targets = Targets(modules, edition)
    for path in paths:
        targets.add(path)
    groups: list[tuple[str, list[Outcome]]] = []
    notes = []
    for suite in targets.suites:
        results = [(case, case.run()) for case in suite.cases]
        notes += waiver_problems(suite, results)
        groups.append((suite.title, [*map(invalid, suite.broken), *(outcome for _, outcome in results)]))
    loose = [
        *map(invalid, targets.broken),
        *(each for found in targets.run_record_files(jobs or cores()) for each in found),
    ]
    groups += [("records", loose)] if loose else []
    everything = [each for _, outcomes in groups for each in outcomes]
    if as_json:
        print_json({"tests": [each.as_json() for each in everything], "problems": [each.as_json() for each in notes]})
    else:
        for title, outcomes in groups:
            for each in (each for each in outcomes if each.problems):
                say(f"{each.status.upper()} {each.name} (under {each.ruleset})\n{each.explanation()}\n")
            if lines := waive_lines(outcomes):
                say(f"If {title} breaks these on purpose, add to its file:\n\n{lines}\n")
            say(f"{title}: " + ", ".join(f"{n} {status}" for status, n in Counter(o.status for o in outcomes).items()))
        for note in notes:
            say(note)
    statuses = {each.status for each in everything}
    if "invalid" in statuses or any(note.severity == "error" for note in notes):
        raise SystemExit(BAD_INPUT)
    raise SystemExit(FAILED if "failed" in statuses else 0)
