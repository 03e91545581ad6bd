"""Draft many places, and print for each how long it took, how its costs are spread, and what `check` says of it.

    python tools/survey_drafts.py [PLACE ...]

With no place it takes every country. The lists of towns are read once, and the time for that is printed first.
"""

import json
import statistics
import sys
import tempfile
import time
from functools import cache
from pathlib import Path

from click.testing import CliRunner

from gridrules import RulesetError
from gridrules.cli.main import cli
from gridrules.mapmaking.drafting.country_draft import draft_country
from gridrules.mapmaking.geography import atlas, gazetteer
from gridrules.mapmaking.starter_files import starter_files
from gridrules.source.files import write_files


def survey(place):
    start = time.process_time()
    try:
        draft = draft_country([place])
    except RulesetError as problem:
        return f"refused: {problem.diagnostics[0].message}"
    seconds, costs = time.process_time() - start, [link.cost for link in draft.game_map.links]
    with tempfile.TemporaryDirectory() as folder:
        write_files({Path(folder, path): text for path, text in starter_files(place, draft).items()}, overwrite=False)
        checked = json.loads(CliRunner().invoke(cli, ["check", folder, "--json"], catch_exceptions=False).stdout)
    spread, cheap = statistics.pstdev(costs) / statistics.fmean(costs), sum(cost <= 3 for cost in costs) / len(costs)
    codes = sorted({problem["code"] for subject in checked["checked"] for problem in subject["diagnostics"]})
    return (
        f"{seconds:.1f} s, {len(draft.game_map.regions)} regions, spread {spread:.2f}, {cheap:.0%} at 3 or less, "
        f"check: {', '.join(codes) or 'clean'}"
    )


def main(places):
    read = gazetteer.towns
    gazetteer.towns = cache(lambda least_population: list(read(least_population)))
    for least_population in gazetteer.LISTS:
        start = time.process_time()
        gazetteer.towns(least_population)
        print(f"Towns of {least_population} people or more: {time.process_time() - start:.1f} s")
    for place in places or [country.name for country in atlas.countries()]:
        print(f"{place}: {survey(place)}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
