"""The files of a new variant, which plays and passes its tests as it is."""

from __future__ import annotations

import re
from collections.abc import Iterator
from operator import itemgetter
from pathlib import Path

from gridrules.mapmaking.map_file import NewMap, map_text
from gridrules.maps.game_map import GameMap
from gridrules.maps.zones import ZoneFinder
from gridrules.ruleset.layers import BUILT_IN, LAYER_FILE
from gridrules.source.files import DATA
from gridrules.source.yaml_writer import flow_yaml

TEMPLATE = BUILT_IN / "template"
SCHEMA_FOLDER = ".schemas"
MAP_FILE = Path("map.yaml")

_SCENARIO = Path("scenarios/house-rules.yaml")
_SAMPLE_COST = 10  # of both links that the template's scenario builds along
_LEFT_BESIDES_LINK = (38, 40)  # in that scenario, of each builder's money
_ZONE_SIZE = 3


def starter_files(title: str, draft: NewMap | None = None) -> dict[Path, str]:
    """The text of each file, by its path in the variant's folder. Without a draft, the map is the sample one.

    Copies of the schemas lie beside them, so that editors find them wherever the folder goes.
    """
    schemas = {Path(LAYER_FILE): "ruleset", MAP_FILE: "map", _SCENARIO: "record"}
    files = {path: (TEMPLATE / path).read_text(encoding="utf-8") for path in schemas}
    named = f"name: {flow_yaml(title)}"
    files[Path(LAYER_FILE)] = re.sub(r"(?m)^name: .*", lambda _: named, files[Path(LAYER_FILE)], count=1)
    if draft:
        files[MAP_FILE] = map_text(draft)
        if scenario := _moved_scenario(files.pop(_SCENARIO), draft.game_map):
            files[_SCENARIO] = scenario
    for path, text in list(files.items()):
        name = f"{schemas[path]}.schema.json"
        files[path] = f"# yaml-language-server: $schema={'../' * len(path.parent.parts)}{SCHEMA_FOLDER}/{name}\n{text}"
        files[Path(SCHEMA_FOLDER, name)] = (DATA / "grammar" / name).read_text(encoding="utf-8")
    return files


def _moved_scenario(template: str, game_map: GameMap) -> str:
    """The template's scenario with this map's regions, cities and costs; or nothing, if the map has no room for it."""
    finder, names = ZoneFinder(game_map), [flow_yaml([city.name])[1:-1] for city in game_map.cities]
    zone = next(iter(finder.zones(_ZONE_SIZE)), ()) if game_map.regions else ()
    cities = [city for city in finder.cities(zone) if not game_map.cities[city].slots]
    builds = list(_separate_builds(finder, cities))
    if len(builds) < 3:
        return ""
    changes = {"hills, lakes, forest": flow_yaml([finder.regions[region] for region in zone])[1:-1]}
    third_start, _, _ = builds[2]
    changes["Bracken"] = names[third_start]
    samples = (("Ashby", "Gorse"), ("Heron", "Mere"))
    for (start, end, cost), (sample_start, sample_end), left in zip(builds, samples, _LEFT_BESIDES_LINK, strict=False):
        changes[f"{sample_start} costs {_SAMPLE_COST}"] = f"{game_map.cities[start].name} costs {cost}"
        changes[sample_start] = names[start]
        changes[f"build {sample_end}"] = flow_yaml(f"build {game_map.cities[end].name}")
        changes[f": {left - _SAMPLE_COST}}}"] = f": {left - cost}}}"
    return re.sub("|".join(map(re.escape, changes)), lambda found: changes[found[0]], template)


def _separate_builds(finder: ZoneFinder, cities: list[int]) -> Iterator[tuple[int, int, int]]:
    """From where, to where and at what cost. Each is a city's cheapest link, so no other way to it costs less."""
    free = set(cities)
    for end in cities:
        if not finder.links[end]:
            continue
        start, cost = min(finder.links[end], key=itemgetter(1))
        if {start, end} <= free and cost <= min(_LEFT_BESIDES_LINK):
            free -= {start, end}
            yield start, end, cost
