"""What an author should know before a board goes to the printer."""

from __future__ import annotations

import html
import re
import unicodedata
from collections.abc import Iterable

from gridrules.drawing.board.picture import picture
from gridrules.drawing.board.region_looks import unknown_colours
from gridrules.drawing.layout.base_map import base_map_of, plain_base_map
from gridrules.drawing.layout.placement import SLOT
from gridrules.drawing.scene import Scene
from gridrules.drawing.svg import SizedPicture, text
from gridrules.drawing.typesetting import as_png
from gridrules.source.diagnostics import Diagnostic
from gridrules.source.wording import in_words

# By the first word of a letter's Unicode name. The Noto family names its other fonts after their scripts.
_FONTS = {"HANGUL": "KR", "CJK": "SC", "HIRAGANA": "JP", "KATAKANA": "JP"}
_IN_NO_FONT = "\U000effff"
_MOST_PROBES = 3


def drawing_warnings(scene: Scene) -> list[Diagnostic]:
    """Raises RulesetError if the map's `drawing` cannot be followed at all."""
    game_map = scene.game_map
    found = list(unknown_colours(game_map))
    for city, written, used in zip(
        game_map.cities, plain_base_map(game_map).places, base_map_of(game_map).places, strict=True
    ):
        if written is not None and used is None:
            message = f"'{city.name}' is far from all the other cities, so it is drawn among those that it links to"
            found.append(Diagnostic("far-city", message, city.where, "check its `lat` and `lon`", "warning"))
    if game_map.drawing.size and (board := picture(scene)).scale < 0.95:
        message = f"at this size a slot is {SLOT * board.scale:.0f} mm square, and a house needs about {SLOT}"
        needed = board.size / board.scale / 10
        hint = f"the game's own pieces need `size: [{needed.real + 0.5:.0f}, {needed.imag + 0.5:.0f}]`"
        found.append(Diagnostic("small-board", message, game_map.drawing.places["size"], hint, "warning"))
    return found


def font_warnings(pictures: Iterable[str]) -> list[Diagnostic]:
    """For the scripts in some SVG that PNG and PDF cannot show on this computer. Needs the `print` extra."""

    def drawn(letter: str) -> bytes:
        return as_png(SizedPicture(24 + 24j, text(letter, 12 + 12j, 16)), 1)

    scripts: dict[str, dict[str, str]] = {}
    for svg in pictures:
        for words in map(html.unescape, re.findall(r">([^<]+)</(?:text|tspan)>", svg)):
            for letter in words:
                if ord(letter) > 0x17F and unicodedata.category(letter)[0] in "LS":
                    scripts.setdefault(unicodedata.name(letter, "?").split()[0], {}).setdefault(letter, words)
    found = []
    for script, uses in scripts.items():
        rarest = sorted(uses, reverse=True)[:_MOST_PROBES]
        if missing := [letter for letter in rarest if drawn(letter) == drawn(_IN_NO_FONT)]:
            names = in_words(dict.fromkeys(f"'{uses[letter][:30]}'" for letter in missing))
            font = f"Noto Sans {_FONTS.get(script, script.title())}" if missing[0].isalpha() else "Noto Emoji"
            hint = f"install the free font {font}, from fonts.google.com, and draw it again"
            message = f"no font on this computer has the letters of {names}, so they are drawn as boxes"
            found.append(Diagnostic("missing-font", message, help=hint, severity="warning"))
    return found
