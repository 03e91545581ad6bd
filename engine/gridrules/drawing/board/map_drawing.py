"""The map itself: land, regions, links and cities."""

from __future__ import annotations

import cmath
import math
from collections.abc import Iterable, Iterator

from gridrules.drawing import style
from gridrules.drawing.board.mountains import mountains
from gridrules.drawing.board.pieces import Pieces
from gridrules.drawing.board.region_looks import region_looks
from gridrules.drawing.board.scenery import scenery
from gridrules.drawing.geometry import Box, unit
from gridrules.drawing.layout import placement as sizes
from gridrules.drawing.layout.link_routes import Route
from gridrules.drawing.layout.placement import Layout, badge_half, costs_of, links_of, note_lines
from gridrules.drawing.scene import Scene, SceneSlot
from gridrules.drawing.svg import (
    SizedPicture,
    circle,
    escaped,
    moved,
    number,
    pair,
    placed,
    rect,
    tag,
    text,
    text_width,
)
from gridrules.maps.game_map import City, Link

_DIMMED = 0.35
_WIDEST_LINK_NOTE = 40
_LIGHT = "#ffe14d"


class MapDrawing:
    def __init__(self, scene: Scene, layout: Layout, pieces: Pieces) -> None:
        self._scene, self._layout, self._pieces = scene, layout, pieces
        self._regions = [region.name for region in scene.game_map.regions]
        self._region_of = {city.name: city.region for city in scene.game_map.cities}
        self._looks = region_looks(scene.game_map)

    def parts(self, window: Box) -> Iterator[str]:
        """`window` is the part of the plane that the board shows."""
        scene, layout = self._scene, self._layout
        yield tag("defs", (_pattern(*look) for look in sorted(set(self._looks))))
        under, regions, over = scenery(layout, window, scene.look)
        yield under
        yield from (self.ground(region, path) for region, path in regions.items())
        yield over
        yield from mountains(scene.game_map, layout, window)
        for city, box in zip(scene.game_map.cities, layout.cities, strict=True):
            if scene.heat and city.name in scene.heat.values and self._in_zone(city.region):
                glow = style.heat_colour(scene.heat.values[city.name])
                yield from (rect(box.grown(reach), reach + 6, fill=glow, opacity=0.22) for reach in (9, 6, 3))
        links = links_of(scene)
        for ends, link in links.items():
            yield self._link(link, layout.routes[ends], layout.badges[ends])
        for region, box in layout.region_labels.items():
            yield self._region_label(region, box)
        for ends, link in links.items():
            route = layout.routes[ends]
            forwards = scene.game_map.cities[ends[0]].name == link.a
            yield self._cost(link, layout.badges[ends], unit(route.end - route.start) * (1 if forwards else -1))
        for city, box in zip(scene.game_map.cities, layout.cities, strict=True):
            yield self._city(city, box)

    def redrawn(self, spots: Iterable[tuple[str, ...]]) -> dict[tuple[str, ...], str]:
        """The groups that `parts` draws for each of these: a city's name alone, or the names of a link's ends."""
        layout, cities = self._layout, self._scene.game_map.cities
        places, links = {city.name: place for place, city in enumerate(cities)}, links_of(self._scene)
        drawn = {}
        for spot in spots:
            low, high = min(places[name] for name in spot), max(places[name] for name in spot)
            if low == high:
                drawn[spot] = self._city(cities[low], layout.cities[low])
            elif link := links.get((low, high)):
                route = layout.routes[low, high]
                badge = Box(layout.badges[low, high].centre, badge_half(*costs_of(self._scene, link)))
                heading = unit(route.end - route.start) * (1 if cities[low].name == link.a else -1)
                drawn[spot] = self._link(link, route, badge) + self._cost(link, badge, heading)
        return drawn

    def ground(self, region: int, path: str) -> str:
        """A shape filled with a region's tint and pattern."""
        colour, look = self._looks[region]
        name = self._regions[region] if self._regions else None
        playing = self._in_zone(name)
        plain = self._scene.heat is not None or not playing
        tint = style.mixed(style.GREY if plain else colour, "#fffdf4", 0.8 if plain else 0.62)
        weave = (0.18 if plain else 0.24) if playing else 0.07
        layers = [
            tag("path", d=path, fill=tint, stroke=style.RULE if plain else style.PAPER, stroke_width=1.4),
            tag("path", d=path, fill=f"url(#{_pattern_id(colour, look)})", opacity=weave),
        ]
        if self._scene.look.saves_ink:
            layers = [tag("path", d=path, fill=style.mixed(tint, style.WHITE, 0.85), stroke=colour, stroke_width=1)]
        return tag("g", layers, class_="region", data_region=name, fill_rule="evenodd")

    def _in_zone(self, region: str | None) -> bool:
        return self._scene.zone is None or region is None or region in self._scene.zone

    def _colour(self, region: str | None) -> str:
        index = self._regions.index(region) if region in self._regions else 0
        return self._looks[index][0]

    def _region_label(self, region: int, box: Box) -> str:
        name = self._regions[region]
        playing = self._in_zone(name)
        colour = _darkened(self._colour(name)) if playing else style.GREY
        label = text(
            name.upper(),
            box.centre,
            sizes.REGION_SIZE,
            colour,
            room=2 * box.half.real - 2,
            font_style="italic",
            stroke=style.PAPER,
            stroke_width=1.6,
            stroke_opacity=0.8,
            paint_order="stroke",
        )
        return tag("g", label, class_="region-name")

    def _is_playing(self, link: Link) -> bool:
        return self._in_zone(self._region_of[link.a]) and self._in_zone(self._region_of[link.b])

    def _link(self, link: Link, route: Route, badge: Box) -> str:
        path = f"M{pair(route.start)}Q{pair(route.control)} {pair(route.end)}"
        dashes = "4 2.5" if None in costs_of(self._scene, link) else None
        lines = [
            tag("path", d=path, stroke=style.PAPER, stroke_width=4, opacity=0.7),
            tag("path", d=path, class_="line", stroke="#4a4852", stroke_width=2.2, stroke_dasharray=dashes),
        ]
        if owners := self._scene.link_owners.get((link.a, link.b)):
            colour = self._pieces.owner_colour(owners[0])
            lines = [
                tag("path", d=path, class_="line", stroke=style.INK, stroke_width=5.2, stroke_dasharray=dashes),
                tag("path", d=path, class_="owned", stroke=colour, stroke_width=3.8, stroke_dasharray=dashes),
            ]
        if not any(badge.meets(*segment) for segment in route.segments()):
            leader = f"M{pair(route.at(0.5))}L{pair(badge.centre)}"
            lines.append(tag("path", d=leader, stroke=style.INK, stroke_width=0.5))
        opacity = None if self._is_playing(link) else _DIMMED / 2
        return tag("g", lines, class_="link", data_a=link.a, data_b=link.b, fill="none", opacity=opacity)

    def _cost(self, link: Link, box: Box, heading: complex) -> str:
        there, back = costs_of(self._scene, link)
        ink = style.INK if self._is_playing(link) else "#bdbab4"
        is_blank = (link.a, link.b) in self._scene.blank_links
        free = there == back == 0 and not is_blank
        fill, figure = (ink, style.WHITE) if free else (style.WHITE, ink)
        parts = [rect(box.grown(-0.4), 4.8, fill=fill, stroke=ink, stroke_width=0.8)]
        if is_blank:
            parts.append(rect(box.grown(-1.6), 3.6, fill="none", stroke=style.RULE, stroke_width=0.4))
        elif there == back:
            parts.append(
                text("\N{MULTIPLICATION SIGN}" if there is None else there, box.centre, sizes.COST_SIZE, figure)
            )
        else:
            ways = [(cost, way) for cost, way in ((there, heading), (back, -heading)) if cost is not None]
            for row, (cost, way) in enumerate(ways):
                middle = box.centre + (row - (len(ways) - 1) / 2) * 5.8j
                arrow = tag("path", d="M2.6 0L0-2v1.3h-2.4v1.4H0V2Z", fill=ink, transform=_rotation(way))
                parts += moved(arrow, middle - box.half.real + 4.8), text(cost, middle + 2.8, 5.2, ink)
        return tag("g", [*parts, *self._link_marks(link, box)], class_="cost", data_a=link.a, data_b=link.b)

    def _link_marks(self, link: Link, badge: Box) -> Iterator[str]:
        """Small marks of its owners on the cost's corner, since colour alone is not enough; and its notes below."""
        ends = link.a, link.b
        for place, owner in enumerate(self._scene.link_owners.get(ends, ())):
            at = badge.centre + badge.half.conjugate() + 1.5 + place * 7
            yield placed(self._pieces.house(owner, 0j, "link-owner"), at, 0.75)
        if note := " · ".join(self._scene.link_notes.get(ends, ())):
            room = min(text_width(note, sizes.NOTE_SIZE), _WIDEST_LINK_NOTE)
            pill = Box(badge.centre + (badge.half.imag + 2.2) * 1j, room / 2 + 2 + 2.5j)
            yield rect(pill, 2.5, class_="pill", fill=style.GOLD, stroke=style.INK, stroke_width=0.4)
            yield text(note, pill.centre, sizes.NOTE_SIZE, style.INK, room=room, class_="note")

    def _city(self, city: City, box: Box) -> str:
        scene, playing = self._scene, self._in_zone(city.region)
        colour = self._colour(city.region)
        ink = style.ink_on(colour)
        half = complex(box.half.real, sizes.CARD_HEIGHT / 2)
        card = Box(box.low + half, half)
        parts = [tag("title", escaped(city.name))]
        edge = style.mixed(colour, style.INK, 0.5)
        if not playing or (scene.heat and city.name not in scene.heat.values):
            colour, edge, ink = "#dedcd6", "#bdbab4", "#85817c"
        elif scene.heat:
            value = scene.heat.values[city.name]
            colour, edge = style.heat_colour(value), style.INK
            ink = style.WHITE if value > 0.58 else style.INK
        elif scene.look.saves_ink:
            parts.append(rect(card.grown(0.6), 3.6, fill=colour))
            colour, edge, ink = style.WHITE, colour, style.INK
        else:
            parts.append(rect(Box(card.centre + 0.6 + 1j, card.half), 3, fill=style.INK, opacity=0.25))
        parts.append(rect(card, 3, class_="card", fill=colour, stroke=edge, stroke_width=0.6))
        top = complex(card.centre.real, card.low.imag)
        parts.append(text(city.name, top + 5.2j, sizes.NAME_SIZE, ink, room=2 * card.half.real - 4, class_="name"))
        slots, houses = scene.slots.get(city.name, ()), scene.houses.get(city.name, ())
        for place, slot in enumerate(slots):
            at = top + (place - (len(slots) - 1) / 2) * sizes.SLOT_PITCH + 17.2j
            owner = houses[place] if place < len(houses) else None
            faint = None if playing else _DIMMED
            drawn = list(self._slot(slot, at, owner))
            if (city.name, place) in scene.lit:
                drawn.insert(1, _light(at))
            if (city.name, place) in scene.barred:
                drawn.append(_cross(at))
            parts.append(tag("g", drawn, class_="slot", data_slot=place, data_step=slot.step, opacity=faint))
        if lines := note_lines(scene.notes.get(city.name, ()), 2 * half.real):
            room = min(max(text_width(line, sizes.NOTE_SIZE) for line in lines), 2 * half.real - 4)
            first = top + (sizes.CARD_HEIGHT + sizes.NOTE_OVERHANG - 2.5) * 1j
            more = (len(lines) - 1) * sizes.NOTE_PITCH * 0.5j
            pill = Box(first + more, room / 2 + 2 + 2.5j + more)
            parts.append(rect(pill, 2.5, fill=style.GOLD if playing else colour, stroke=edge, stroke_width=0.4))
            for row, line in enumerate(lines):
                at = first + row * sizes.NOTE_PITCH * 1j
                parts.append(text(line, at, sizes.NOTE_SIZE, style.INK if playing else ink, room=room, class_="note"))
        return tag("g", parts, class_="city" if playing else "city outside", data_city=city.name)

    def _slot(self, slot: SceneSlot, at: complex, owner: str | None) -> Iterator[str]:
        shut = owner is None and self._scene.step is not None and slot.step > self._scene.step
        square = Box(at, complex(sizes.SLOT, sizes.SLOT) / 2)
        # On a heat map the city's colour is the news, so it shows through.
        opacity = 0.55 if shut or self._scene.heat else None
        yield rect(square, 1.8, fill=self._scene.look.paper, opacity=opacity, stroke=style.INK, stroke_width=0.2)
        if owner is not None:
            yield self._pieces.house(owner, at)
        elif slot.step > 1:
            yield text(slot.price, at - 1.7j, 6.6, room=12)
            yield text(f"step {slot.step}", at + 4j, 3.3, style.INK if opacity else style.SOFT_INK, room=12)
        else:
            yield text(slot.price, at, 6.6, room=12)


def _light(at: complex) -> str:
    square = Box(at, complex(sizes.SLOT, sizes.SLOT) / 2)
    return rect(square, 1.8, class_="lit", fill=_LIGHT, stroke=style.INK, stroke_width=0.7, stroke_dasharray="1.2 0.8")


def _cross(at: complex) -> str:
    arm = sizes.SLOT * 0.4
    strokes = "".join(
        f"M{number(at.real - arm)} {number(at.imag - rise)}l{number(2 * arm)} {number(2 * rise)}"
        for rise in (arm, -arm)
    )
    return tag("path", d=strokes, class_="barred", stroke=style.INK, stroke_width=1.6, stroke_linecap="round")


def _darkened(colour: str) -> str:
    return style.mixed(colour, style.INK, 0.6 if style.is_light(colour) else 0.25)


def _pattern_id(colour: str, look: int) -> str:
    """The id fixes the content, so boards that share a page cannot spoil each other's patterns."""
    return f"gridrules-pattern-{look}-{colour[1:]}"


def _pattern(colour: str, look: int) -> str:
    lines = tag("path", d=style.REGIONS[look].pattern, fill="none", stroke=_darkened(colour), stroke_width=0.7)
    return tag("pattern", lines, id=_pattern_id(colour, look), width=8, height=8, patternUnits="userSpaceOnUse")


def _rotation(direction: complex) -> str:
    return f"rotate({number(math.degrees(cmath.phase(direction)))})"


def compass(north: complex) -> SizedPicture:
    colour = "#5f7883"
    star = "M11 0L2 2L0 8L-2 2L-11 0L-2-2L0-8L2-2Z"
    rose = [
        circle(0, 6.5, fill="none", stroke=colour, stroke_width=0.5),
        tag("path", d=star, fill=style.PAPER, stroke=colour, stroke_width=0.5),
        tag("path", d="M11 0L2 2L0 0L2-2Z", fill=colour),
    ]
    parts = [tag("g", rose, transform=_rotation(north)), text("N", north * 15, 5.5, colour)]
    return SizedPicture(36 + 36j, moved(parts, 18 + 18j))
