"""The things that stand on a board: houses, fuel tokens and plant cards."""

from __future__ import annotations

import re
from itertools import cycle

from gridrules.drawing import style
from gridrules.drawing.geometry import Box
from gridrules.drawing.icons import cities_icon, counter_icon, fuel_icons, no_fuel_icon
from gridrules.drawing.scene import Scene, ScenePlant
from gridrules.drawing.svg import circle, fitting_size, moved, placed, rect, tag, text
from gridrules.source.wording import spoken

PLANT_SIZE = 34 + 30j
_COLOUR = re.compile(r"#[0-9a-fA-F]{3}|#[0-9a-fA-F]{6}|[a-zA-Z]+")


class Pieces:
    """Gives each owner and fuel of a scene one look, wherever it is drawn."""

    def __init__(self, scene: Scene) -> None:
        self.blank, self.look = scene.blank, scene.look
        housed = sorted({name for names in scene.houses.values() for name in names if name is not None})
        self.owners = list(dict.fromkeys([*(owner.name for owner in scene.owners), *housed]))
        initials = [name.strip()[:1].upper() for name in self.owners]
        # Where two names begin alike, seat numbers tell them apart.
        distinct = len(set(initials)) == len(initials)
        self._marks = initials if distinct else [str(seat + 1) for seat in range(len(initials))]
        fuels = dict.fromkeys([*(track.fuel for track in scene.tracks), *(pool.fuel for pool in scene.pools)])
        self._fuels = dict(zip(fuels, cycle(style.FUELS)))
        self._fuels |= {t.fuel: t.colour for t in scene.tracks if t.colour and _COLOUR.fullmatch(t.colour)}
        self._counters = {track.fuel: track.colour or style.GREY for track in scene.counter_tracks}
        self._icons = {name: counter_icon(name, colour) for name, colour in self._counters.items()}
        self._icons |= fuel_icons(self._fuels.items())

    def icon(self, fuel: str) -> str:
        """As `icons.py` draws them; `icon_svg` makes one fit for a page."""
        return self._icons.get(fuel) or fuel_icons([(fuel, style.GREY)])[fuel]

    def fuel_colour(self, fuel: str) -> str:
        return self._fuels.get(fuel) or self._counters.get(fuel, style.GREY)

    def owner_colour(self, owner: str) -> str:
        return style.OWNERS[self.owners.index(owner) % len(style.OWNERS)].colour

    def house(self, owner: str, at: complex, kind: str = "house") -> str:
        """The owner's shape and initial. `kind` is its class, as it also marks what is not a house."""
        seat = self.owners.index(owner)
        look = style.OWNERS[seat % len(style.OWNERS)]
        body = tag("path", d=look.shape, fill=look.colour, stroke=style.INK, stroke_width=0.6)
        mark = text(self._marks[seat], 0.3j, 6, look.ink)
        return tag("g", moved([body, mark], at), class_=kind, data_owner=owner)

    def token(self, fuel: str, at: complex, radius: float = 4.4) -> str:
        body = circle(at, radius, fill=self.fuel_colour(fuel), stroke=style.INK, stroke_width=0.5)
        shine = circle(at, radius * 0.6, fill="none", stroke=style.WHITE, stroke_width=0.4, opacity=0.55)
        return tag("g", [body, shine], class_="token", data_fuel=fuel)

    def plant(self, plant: ScenePlant, corner: complex) -> str:
        width, label = PLANT_SIZE.real, plant.label or plant.number
        dashes = None if plant.available else "2 1.2"
        card = Box(PLANT_SIZE / 2, PLANT_SIZE / 2)
        parts = [
            rect(card, 2.5, fill=style.WHITE, stroke=style.INK, stroke_width=0.6, stroke_dasharray=dashes),
            text(label, 2.5 + 6.5j, fitting_size(label, 9, 17), anchor="start"),
            placed(cities_icon(plant.powers), 26 + 7j, 0.55),
        ]
        fuels = plant.fuels if plant.burns else ()
        if fuels:
            parts.append(text(f"{plant.burns} \N{MULTIPLICATION SIGN}", 15 + 17.5j, 5.5, anchor="end", room=13))
            pitch = min(7.2, 14.4 / len(fuels))
            parts += [placed(self.icon(fuel), 20 + at * pitch + 17.5j, 0.36) for at, fuel in enumerate(fuels)]
        else:
            parts.append(placed(no_fuel_icon(), width / 2 + 17j, 0.45))
        burnt = (
            "any fuel" if len(fuels) > 2 and set(fuels) == set(self._fuels) else spoken(" / ".join(fuels)) or "no fuel"
        )
        parts.append(text(burnt, complex(width / 2, 24.6), 4.4, style.SOFT_INK, room=width - 4))
        if note := " · ".join(filter(None, [plant.name, plant.note])):
            parts.append(rect(Box(width / 2 + 30j, 14 + 2.4j), 2.4, fill=style.GOLD))
            parts.append(text(note, width / 2 + 30j, 3.8, room=26))
        faint = None if plant.available else 0.6
        return tag("g", moved(parts, corner), class_="plant", data_plant=plant.number, opacity=faint)
