"""The files of a new variant, which plays and passes its tests as it is."""

from __future__ import annotations

import re
import textwrap
from collections import Counter
from pathlib import Path
from string import Template

from gridrules.game.inspection import program_for
from gridrules.game.ruleset import load
from gridrules.mapmaking.map_file import NewMap, map_text
from gridrules.maps.game_map import GameMap
from gridrules.maps.zones import ZoneFinder
from gridrules.ruleset.layers import BUILT_IN, LAYER_FILE
from gridrules.ruleset.spans import span_text
from gridrules.source.files import DATA
from gridrules.source.yaml_reader import read_yaml
from gridrules.source.yaml_writer import flow_yaml

TEMPLATE = BUILT_IN / "template"
SCHEMA_FOLDER = ".schemas"
MAP_FILE = Path("map.yaml")

_SCENARIO = Path("scenarios/house-rules.yaml")
_DRAFT_SCENARIO = Path(__file__).with_name("drafting") / "first_scenario.txt"
# In that scenario.
_ZONE_SIZE = 3
_MONEY = 50
_SLOT_PRICE = 10


def starter_files(title: str, draft: NewMap | None = None) -> dict[Path, str]:
    """The text of each file, by its path in the variant's folder. Without a draft, the map is the sample one.

    Copies of the schemas lie beside them, so that editors find them wherever the folder goes.
    """
    schemas = {Path(LAYER_FILE): "ruleset", MAP_FILE: "map", _SCENARIO: "record"}
    files = {path: (TEMPLATE / path).read_text(encoding="utf-8") for path in schemas}
    files[Path(LAYER_FILE)] = _with_line(files[Path(LAYER_FILE)], "name", title)
    if draft:
        files[Path(LAYER_FILE)] = _plain_ruleset(files[Path(LAYER_FILE)], draft.game_map)
        files[MAP_FILE], files[_SCENARIO] = map_text(draft), _first_scenario(draft.game_map)
    for path, text in list(files.items()):
        name = f"{schemas[path]}.schema.json"
        files[path] = f"# yaml-language-server: $schema={'../' * len(path.parent.parts)}{SCHEMA_FOLDER}/{name}\n{text}"
        files[Path(SCHEMA_FOLDER, name)] = (DATA / "grammar" / name).read_text(encoding="utf-8")
    return files


def players_for(game_map: GameMap, edition: str) -> str | None:
    """The player counts that the map is large enough for, as in `2-4`, if those are not all of the edition's."""
    ruleset, sizes = load(edition), sorted(Counter(city.region for city in game_map.cities).values())

    def fits(players: int) -> bool:
        lookups = program_for(ruleset, players).lookups
        zone, goal = (lookups[name].figure_at({}) for name in ("regions_in_play", "end_cities"))
        return bool(zone and goal and zone.value <= len(sizes) and goal.value <= sum(sizes[: zone.value]))

    fitting = list(filter(fits, ruleset.player_counts))
    return span_text(range(min(fitting), max(fitting) + 1)) if 0 < len(fitting) < len(ruleset.player_counts) else None


def _with_line(text: str, key: str, value: str) -> str:
    """In place of the first line that has the key, even as a comment."""
    return re.sub(rf"(?m)^(# )?{key}: .*", lambda _: f"{key}: {flow_yaml(value)}", text, count=1)


def _plain_ruleset(template: str, game_map: GameMap) -> str:
    """The usual rules on this map. The template's house rule stays as an example, in a comment."""
    settings, heading, rule = template.partition("rules:\n")
    text = settings + textwrap.indent(heading + rule, "# ")
    text = _with_line(text, "about", f"The usual game, on a map of {game_map.name}.")
    players = players_for(game_map, read_yaml(TEMPLATE / LAYER_FILE)["extends"])
    return _with_line(text, "players", players) if players else text


def _first_scenario(game_map: GameMap) -> str:
    """It builds along a city's cheapest link, so that no other way can cost less."""
    finder = ZoneFinder(game_map)
    zone, *_ = finder.zones(_ZONE_SIZE)
    cities = finder.cities(zone)
    cheapest = ((min((cost, start) for start, cost in finder.links[end]), end) for end in cities)
    (cost, start), end = next(((cost, start), end) for (cost, start), end in cheapest if cost and start in cities)
    return Template(_DRAFT_SCENARIO.read_text(encoding="utf-8")).substitute(
        regions=flow_yaml([finder.regions[region] for region in zone]),
        cities=flow_yaml([game_map.cities[start].name]),
        start=game_map.cities[start].name,
        move=flow_yaml(f"build {game_map.cities[end].name}"),
        money=_MONEY,
        cost=cost,
        slot=_SLOT_PRICE,
        left=_MONEY - cost - _SLOT_PRICE,
    )
