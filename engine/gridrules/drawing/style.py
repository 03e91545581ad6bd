"""The board's colours, patterns and shapes. Nothing is told apart by colour alone."""

from __future__ import annotations

import re
from typing import NamedTuple

INK = "#2b2a33"
SOFT_INK = "#6b6672"
PAPER = "#fbf7ec"
WHITE = "#ffffff"
RULE = "#d9d0ba"
SEA = "#cbe3ee"
OTHER_COUNTRIES = "#f5f3ec"
FRAME = "#26343f"
GOLD = "#f5cf65"
GREY = "#8b8b8b"


class Look(NamedTuple):
    """The colours of a print's large areas. `band` lies behind titles and prices, which are in the last two."""

    saves_ink: bool
    sea: str
    other_countries: str
    paper: str
    frame: str
    band: str
    title: str
    figure: str


FULL_COLOUR = Look(False, SEA, OTHER_COUNTRIES, PAPER, FRAME, FRAME, PAPER, GOLD)
INK_SAVING = Look(True, WHITE, WHITE, WHITE, WHITE, "#eeeeee", INK, INK)


class RegionStyle(NamedTuple):
    """`pattern` is a path to stroke on a tile 8 mm square."""

    colour: str
    pattern: str


REGIONS = (
    RegionStyle("#b5452f", "M-1 1l2-2M0 8l8-8M7 9l2-2"),
    RegionStyle("#2f7d4f", "M1 5.5l2-3l2 3"),
    RegionStyle("#a87900", "M1.5 2a.5 .5 0 1 0 0-.01M5.5 6a.5 .5 0 1 0 0-.01"),
    RegionStyle("#6d4aa0", "M2 4h4M4 2v4"),
    RegionStyle("#22669f", "M0 4q2-2.5 4 0t4 0"),
    RegionStyle("#7a5636", "M0 2h8M0 6h8M2 2v4M6 6v2M6 0v2"),
    RegionStyle("#b03f7c", "M2.2 4a1.8 1.8 0 1 0 0-.01"),
    RegionStyle("#12797c", "M4 0v8"),
    RegionStyle("#66731c", "M0 0l8 8M0 8l8-8"),
    RegionStyle("#505a78", "M0 2h4M4 6h4"),
)


# As they look in print, which is gentler than a screen's pure red or blue.
NAMED_COLOURS = {
    "red": "#c0392b", "orange": "#e67e22", "yellow": "#f1cf2e", "green": "#2f7d4f", "blue": "#22669f",
    "purple": "#6d4aa0", "pink": "#e88bb4", "brown": "#7a5636", "white": "#ffffff", "grey": "#85888c",
    "black": "#2b2a33", "gray": "#85888c", "violet": "#8a5cc8", "cyan": "#3fc1d9", "teal": "#12797c",
    "turquoise": "#35bdb0", "magenta": "#b8358f", "gold": "#c9a227", "silver": "#c0c3c8", "olive": "#66731c",
    "lime": "#9acd32", "navy": "#1c3566", "maroon": "#7b2233", "beige": "#dccba4", "tan": "#c9a672",
    "indigo": "#43399b", "crimson": "#b5173a", "lilac": "#b79ad6",
}  # fmt: skip


class OwnerStyle(NamedTuple):
    """`shape` is a path about 12 mm across, round the origin; `ink` reads well on `colour`."""

    colour: str
    ink: str
    shape: str


# Okabe and Ito's palette, which stays distinct under the common kinds of colour blindness.
OWNERS = (
    OwnerStyle("#d55e00", WHITE, "M0-6.4L6-1.6V5.6H-6V-1.6Z"),
    OwnerStyle("#0072b2", WHITE, "M-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0Z"),
    OwnerStyle("#f0e442", INK, "M0-6.8L6.8 0L0 6.8L-6.8 0Z"),
    OwnerStyle("#009e73", WHITE, "M-5.4-5.4H5.4V5.4H-5.4Z"),
    OwnerStyle("#cc79a7", INK, "M-3.3-5.6H3.3L6.6 0L3.3 5.6H-3.3L-6.6 0Z"),
    OwnerStyle("#222222", WHITE, "M-5.6-5.6H5.6V1Q5 4.6 0 6.6Q-5 4.6-5.6 1Z"),
    OwnerStyle("#56b4e9", INK, "M-3-6H3V-3H6V3H3V6H-3V3H-6V-3H-3Z"),
    OwnerStyle("#e69f00", INK, "M0-7.2L6.8 5H-6.8Z"),
)

FUELS = ("#7a4f2a", "#26262b", "#e8c22e", "#d6402f", "#2f8fc4", "#3f9b5c", "#8a5cb8", "#e58a2e")

_HEAT = ("#fff6c8", "#fdc05c", "#f2703a", "#bd2348", "#4f1259")


def mixed(colour: str, other: str, share: float) -> str:
    """`colour` moved `share` of the way to `other`; both are `#rrggbb`."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def colour_called(words: str) -> str | None:
    """`#rrggbb` for `#rgb`, `#rrggbb`, or a named colour that may be light or dark."""
    words = words.strip().lower()
    if re.fullmatch("#([0-9a-f]{3}){1,2}", words):
        return words if len(words) == 7 else re.sub(r"\w", r"\g<0>\g<0>", words)
    shade, name = re.findall(r"(?s)^(light|dark)?[ _-]?(.*)", words)[0]
    if not shade or name not in NAMED_COLOURS:
        return NAMED_COLOURS.get(name)
    return mixed(NAMED_COLOURS[name], WHITE if shade == "light" else "#000000", 0.4)


def is_light(colour: str) -> bool:
    red, green, blue = bytes.fromhex(colour[1:])
    return 0.3 * red + 0.59 * green + 0.11 * blue > 140


def ink_on(colour: str) -> str:
    return INK if is_light(colour) else WHITE


def heat_colour(value: float) -> str:
    """Darker as it gets hotter, so that the scale survives in grey."""
    place = min(1.0, max(0.0, value)) * (len(_HEAT) - 1)
    stop = min(int(place), len(_HEAT) - 2)
    return mixed(_HEAT[stop], _HEAT[stop + 1], place - stop)
