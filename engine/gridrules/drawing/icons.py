"""The icons on plant cards, on paper and on screen. Each is about 20 units across, round the origin."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import Any

from gridrules.drawing import style
from gridrules.drawing.svg import FONT, circle, tag, text
from gridrules.source.yaml_reader import read_yaml

CLEAN = "#3f9b5c"
_TURBINE = (
    "M-.7-2h1.4l.7 11.6h-2.8z"
    "M0-2.4q-2.6-3 0-8.2q1.6 4 0 8.2zM0-2.4q3.9-.75 7.1 4.1q-4.3-.6-7.1-4.1zM0-2.4q-1.3 3.75-7.1 4.1q2.7-3.4 7.1-4.1z"
)


@cache
def _drawings() -> list[Any]:
    return list(read_yaml(Path(__file__).with_name("icons.yaml")).values())


def fuel_icons(colours: Iterable[tuple[str, str]]) -> dict[str, str]:
    """By name, from each fuel's name and colour."""
    spare = cycle(drawing for drawing in _drawings() if "fuels" not in drawing)
    icons = {}
    for fuel, colour in colours:
        words = set(re.split(r"[\W_]", fuel.lower()))
        drawing = next((icon for icon in _drawings() if words & set(icon.get("fuels", ()))), None) or next(spare)
        ink = style.ink_on(style.colour_called(colour) or style.INK)
        icons[fuel] = tag("path", d=drawing["body"], fill=colour, stroke=style.INK, stroke_width=0.6) + tag(
            "path", d=drawing["lines"], fill="none", stroke=ink, stroke_width=0.9, stroke_linecap="round"
        )
    return icons


def counter_icon(name: str, colour: str) -> str:
    ink = style.ink_on(style.colour_called(colour) or style.INK)
    return circle(0, 10, fill=colour, stroke=style.INK, stroke_width=0.6) + text(name[:1].upper(), 0j, 12, ink)


def no_fuel_icon() -> str:
    return tag("path", d=_TURBINE, fill=CLEAN, stroke=style.mixed(CLEAN, style.INK, 0.4), stroke_width=0.5)


def cities_icon(powers: int) -> str:
    house = tag("path", d="M0-10l10 7.6h-2v11.6h-16v-11.6h-2z", fill=style.FRAME)
    return house + text(powers, 2j, 12, style.WHITE, room=14, font_family=FONT, font_weight="bold")


def icon_svg(icon: str) -> str:
    """An icon as an SVG document of its own, which takes the size that a page gives it."""
    return tag(
        "svg", icon, xmlns="http://www.w3.org/2000/svg", viewBox="-11 -11 22 22", class_="icon", aria_hidden="true"
    )
