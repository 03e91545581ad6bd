"""Cards at the size of the game's own."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridrules.documents.blocks import Table
from gridrules.drawing import style
from gridrules.drawing.board.pieces import Pieces
from gridrules.drawing.board.play_aids import CARD
from gridrules.drawing.geometry import Box
from gridrules.drawing.icons import CLEAN, cities_icon, no_fuel_icon
from gridrules.drawing.scene import ScenePlant
from gridrules.drawing.svg import fitting_size, pair, placed, rect, tag, text, text_width, wrapped
from gridrules.source.wording import spoken

_PADDING = 4.5
_ROOM = CARD - 2 * _PADDING
_MIDDLE = CARD / 2
_MOST_ROWS = 10
# More tokens than this are shown as a figure and one icon.
_MOST_ICONS = 3


class CardText(NamedTuple):
    title: str
    says: str
    # Whose card it is, in small print.
    footer: str


def _span(top: float, bottom: float, left: float = 0, right: float = CARD) -> Box:
    return Box.around([complex(left, top), complex(right, bottom)])


def fitted_words(words: str, box: Box, size: float, colour: str = style.INK, weight: str = "normal") -> str:
    """In the middle of the box, as large as will fit up to `size`. Nothing is cut, and only a huge word is broken."""
    room, height = 2 * box.half.real, 2 * box.half.imag
    size = max(size / 2, fitting_size(max(words.split(), key=len, default=""), size, room - 0.1))
    while len(lines := wrapped(words, size, room)) * size * 1.2 > height:
        size *= 0.94
    rows = (box.centre + (row - (len(lines) - 1) / 2) * size * 1.2j for row in range(len(lines)))
    return "".join(text(line, at, size, colour, font_weight=weight) for line, at in zip(lines, rows, strict=True))


def _prose(words: str, top: float, bottom: float, size: float) -> str:
    return fitted_words(words, _span(top, bottom, _PADDING, CARD - _PADDING), size)


class CardFaces:
    """Each method draws a card from its top left corner."""

    def __init__(self, pieces: Pieces) -> None:
        self._pieces, self._look = pieces, pieces.look
        self._stripe = self._look.band if self._look.saves_ink else "#ece4cf"

    def plant(self, plant: ScenePlant, wording: CardText) -> str:
        fuels = plant.fuels if plant.burns else ()
        colours = [self._pieces.fuel_colour(fuel) for fuel in fuels] or [CLEAN]
        stripe = CARD / len(colours)
        parts = [rect(_span(0, 19), fill=self._look.band)]
        parts += [rect(_span(19, 22.5, at * stripe, (at + 1) * stripe), fill=fill) for at, fill in enumerate(colours)]
        label = plant.label or plant.number
        parts.append(text(label, _PADDING + 10.5j, fitting_size(label, 14, 23), self._look.title, anchor="start"))
        title = wrapped(wording.title, 3.4, 37)
        size = min(5, 15 / max(len(title), 1) / 1.1)
        for row, words in enumerate(title):
            at = complex(CARD - _PADDING, 10.5 + (row - (len(title) - 1) / 2) * size * 1.1)
            parts.append(text(words, at, size, self._look.figure, anchor="end", room=37))
        line = 34 if wording.says else 41
        parts += self._burning(fuels, plant.burns, line)
        parts.append(placed(tag("path", d="M-3-1.2h3v-2l3.4 3.2-3.4 3.2v-2h-3z", fill=style.SOFT_INK), 44 + line * 1j))
        parts.append(placed(cities_icon(plant.powers), 57.5 + line * 1j, 0.85))
        burnt = f"{plant.burns} {' or '.join(fuels)}" if fuels else "no fuel"
        if len(fuels) > 2:
            burnt = f"any {plant.burns} of these"
        parts.append(text(spoken(burnt), complex(22, line + 11.5), 3.8, style.SOFT_INK, room=38))
        parts.append(text("city" if plant.powers == 1 else "cities", complex(57.5, line + 11.5), 3.8, style.SOFT_INK))
        return self._card([*parts, _prose(wording.says, 48.5, 65, 3.4)], wording.footer)

    def worded(self, wording: CardText, blanks: Sequence[str] = ()) -> str:
        """Below the words is a line to write on for each of the `blanks`."""
        pitch = min(10, 24 / max(len(blanks), 1))
        foot = 64 - pitch * len(blanks)
        parts = [self._banner(wording.title, 19, 8), _prose(wording.says, 22, foot, 5)]
        for row, name in enumerate(blanks, 1):
            at = complex(_PADDING, foot + row * pitch - 1)
            parts.append(text(f"{name}:", at - 2j, 3.6, style.SOFT_INK, anchor="start", room=_ROOM / 2))
            parts.append(tag("path", d=f"M{pair(at)}h{_ROOM}", stroke=style.SOFT_INK, stroke_width=0.2))
        return self._card(parts, wording.footer)

    def tally(self, names: Sequence[str], footer: str) -> str:
        """A box under each name, for coins or a pencil."""
        height, parts = (CARD - 8) / len(names), []
        for row, name in enumerate(names):
            box = _span(3 + row * height, 1 + (row + 1) * height, 3, CARD - 3)
            parts.append(rect(box, 3, fill=style.WHITE, stroke=style.SOFT_INK, stroke_width=0.4))
            parts.append(text(name, complex(_MIDDLE, box.low.imag + 4.5), 5, room=_ROOM))
        return self._card(parts, footer)

    def back(self, name: str) -> str:
        panel = _span(5, CARD - 5, 5, CARD - 5)
        bolt = tag("path", d="M2-10L-6 2h5l-2 9l9-13h-5z", fill=self._look.figure)
        parts = [
            rect(panel, 4, fill=self._look.band, stroke=style.FRAME, stroke_width=0.6),
            placed(bolt, complex(_MIDDLE, 26), 1.2),
            fitted_words(name, _span(43, 61, 9, CARD - 9), 7, self._look.title, "bold"),
        ]
        return self._card(parts, "")

    def pile_space(self, wording: CardText, is_face_down: bool) -> str:
        edge = rect(
            _span(2, CARD - 6, 2, CARD - 2),
            4,
            fill="none",
            stroke=style.SOFT_INK,
            stroke_width=0.5,
            stroke_dasharray="3 2",
        )
        title = fitted_words(wording.title, _span(7, 24, 6, CARD - 6), 8, weight="bold")
        how = text(
            f"Cards lie here face {'down' if is_face_down else 'up'}.", complex(_MIDDLE, 58), 3.6, style.SOFT_INK
        )
        return self._card([edge, title, _prose(wording.says, 26, 53, 4.4), how], wording.footer)

    def table(self, table: Table, footer: str) -> Iterator[str]:
        """A long table runs on to more cards."""
        for start in range(0, len(table.rows), _MOST_ROWS):
            rows = [table.headers, *table.rows[start : start + _MOST_ROWS]]
            pitch = min(10, 51 / len(rows))
            size = min(5, pitch * 0.72)
            needs = [max(text_width(row[column], size) for row in rows) + 3 for column in range(len(table.headers))]
            size *= min(1, _ROOM / sum(needs))
            widths = [need * _ROOM / sum(needs) for need in needs]
            parts = [self._banner(table.caption, 12, 5.5)]
            for place, row in enumerate(rows):
                middle = 13.5 + (place + 0.5) * pitch
                if place % 2:
                    parts.append(rect(_span(middle - pitch / 2, middle + pitch / 2, 3, CARD - 3), 1, fill=self._stripe))
                for column, cell in enumerate(row):
                    at = complex(_PADDING + sum(widths[:column]) + widths[column] / 2, middle)
                    parts.append(text(cell, at, size, style.INK if place else style.SOFT_INK))
            yield self._card(parts, footer)

    def payments(self, incomes: Sequence[int], footer: str) -> str:
        rows = max(7, -(-len(incomes) // 4))
        wide, tall = (CARD - 6) / -(-len(incomes) // rows), 51 / rows
        parts = [self._banner("Income by cities powered", 12, 5.5)]
        for cities, income in enumerate(incomes):
            column, row = divmod(cities, rows)
            at = complex(3 + (column + 0.5) * wide, 13.5 + (row + 0.5) * tall)
            size = min(tall * 0.66, wide / 4.4)
            parts.append(rect(Box(at, complex(wide - 1, tall - 0.8) / 2), 1, fill=self._stripe))
            parts.append(placed(cities_icon(cities), at - wide * 0.26, tall / 25))
            parts.append(text(income, at - wide * 0.07, size, anchor="start", room=wide * 0.5))
        return self._card(parts, footer)

    def _card(self, parts: Sequence[str], footer: str) -> str:
        small_print = text(footer, complex(_MIDDLE, CARD - 3), 2.2, style.SOFT_INK, room=_ROOM, font_weight="normal")
        edge = rect(_span(0, CARD), class_="cut", fill="none", stroke=style.GREY, stroke_width=0.1)
        return tag("g", [rect(_span(0, CARD), fill=self._look.paper), *parts, small_print, edge], class_="card")

    def _banner(self, title: str, height: float, size: float) -> str:
        words = fitted_words(title, _span(2, height - 1, _PADDING, CARD - _PADDING), size, self._look.title, "bold")
        return rect(_span(0, height), fill=self._look.band) + words

    def _burning(self, fuels: Sequence[str], burns: int, line: float) -> Iterator[str]:
        """An icon for each token, or a figure and the fuels to choose from."""
        row = [self._pieces.icon(fuel) for fuel in fuels] or [no_fuel_icon()]
        if len(fuels) == 1 and burns <= _MOST_ICONS:
            row *= burns
        elif fuels:
            row.insert(0, text(burns, 0j, 17, room=18))
        pitch = min(18, 36 / len(row))
        for place, icon in enumerate(row):
            at = complex(22 + (place - (len(row) - 1) / 2) * pitch, line)
            is_choice = len(fuels) > 1 and place > 0
            yield placed(icon, at, pitch / (26 if is_choice else 21))
            if is_choice and place > 1:
                yield text("/", at - pitch / 2, pitch / 2, style.SOFT_INK, font_weight="normal")
