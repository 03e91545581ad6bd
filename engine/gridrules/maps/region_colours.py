"""The colours of regions, from a column in the table of cities."""

from __future__ import annotations

from dataclasses import replace

from gridrules.maps.game_map import GameMap, Region
from gridrules.source.diagnostics import Diagnostic

COLOUR_COLUMNS = ("region_colour", "region_color", "colour", "color")


def with_region_colours(game_map: GameMap) -> GameMap:
    """Each region that has no colour of its own gets the one that its cities give. One of them is enough."""
    notes = list(game_map.notes)
    given: dict[str | None, dict[str, str]] = {}
    for city in game_map.cities:
        colour = next((city.attributes[key] for key in COLOUR_COLUMNS if key in city.attributes), None)
        if isinstance(colour, str) and city.region:
            colours = given.setdefault(city.region, {})
            if len(colours) == 1 and colour.casefold() not in colours:
                message = (
                    f"'{city.name}' is {colour[:30]}, unlike others in '{city.region}', so the region has no colour"
                )
                hint = "give the cities of a region one colour, or rename the column if it means something else"
                notes.append(Diagnostic("odd-attribute", message, city.where, hint, "warning"))
            colours.setdefault(colour.casefold(), colour)

    def coloured(region: Region) -> Region:
        colours = list(given.get(region.name, {}).values())
        if len(colours) != 1 or region.attributes.keys() & COLOUR_COLUMNS:
            return region
        return replace(region, attributes={**region.attributes, "colour": colours[0]})

    return replace(game_map, regions=tuple(map(coloured, game_map.regions)), notes=tuple(notes))
