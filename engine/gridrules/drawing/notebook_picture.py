"""The pictures that maps, rulesets, games and views show of themselves in a notebook."""

from __future__ import annotations

import re

from gridrules.drawing import board_svg
from gridrules.drawing.scenes import map_scene, ruleset_scene, view_scene
from gridrules.game.inspection import program_for
from gridrules.game.ruleset import Ruleset
from gridrules.game.view import View
from gridrules.maps.game_map import GameMap

_LONGEST_SIDE = 900


def notebook_svg(thing: GameMap | Ruleset | View) -> str | None:
    """Sized for a screen, not for real pieces. None, which makes a notebook show text, if there is no map."""
    if isinstance(thing, View):
        scene = view_scene(thing)
    elif isinstance(thing, GameMap):
        scene = map_scene(thing)
    elif program_for(thing).merged.game_map.cities:
        scene = ruleset_scene(thing)
    else:
        return None
    svg = board_svg(scene)
    size = re.search(r'width="([\d.]+)mm" height="([\d.]+)mm"', svg)
    assert size
    width, height = map(float, size.groups())
    scale = _LONGEST_SIDE / max(width, height)
    return svg.replace(size[0], f'width="{width * scale:.0f}" height="{height * scale:.0f}"', 1)
