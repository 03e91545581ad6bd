"""Cards at the size of the game's own, and pages of them to cut out."""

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
from gridrules.drawing.svg import SizedPicture, fitting_size, moved, placed, rect, tag, text, text_width, wrapped

_PADDING = 4.5
_ROOM = CARD - 2 * _PADDING
_MIDDLE = CARD / 2
_MARGIN = 14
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


def _card(parts: Sequence[str], footer: str) -> str:
    small_print = text(footer, complex(_MIDDLE, CARD - 3), 2.2, style.SOFT_INK, room=_ROOM, font_weight="normal")
    edge = rect(_span(0, CARD), class_="cut", fill="none", stroke=style.GREY, stroke_width=0.1)
    return tag("g", [rect(_span(0, CARD), fill=style.PAPER), *parts, small_print, edge], class_="card")


def _prose(words: str, top: float, bottom: float, size: float) -> str:
    """As large as will fit. Nothing is cut."""
    while len(lines := wrapped(words, size, _ROOM)) * size * 1.2 > bottom - top:
        size *= 0.94
    first = (top + bottom - (len(lines) - 1) * size * 1.2) / 2
    rows = (complex(_MIDDLE, first + row * size * 1.2) for row in range(len(lines)))
    return "".join(text(line, at, size, font_weight="normal") for line, at in zip(lines, rows, strict=True))


def _banner(title: str, height: float, size: float) -> str:
    lines = wrapped(title, size * 0.7, _ROOM)
    size = min(size, (height - 3) / max(len(lines), 1) / 1.1)
    rows = (complex(_MIDDLE, height / 2 + 0.5 + (row - (len(lines) - 1) / 2) * size * 1.1) for row in range(len(lines)))
    words = (text(line, at, size, style.PAPER, room=_ROOM) for line, at in zip(lines, rows, strict=True))
    return rect(_span(0, height), fill=style.FRAME) + "".join(words)


def plant_card(plant: ScenePlant, wording: CardText, pieces: Pieces) -> str:
    fuels = plant.fuels if plant.burns else ()
    colours = [pieces.fuel_colour(fuel) for fuel in fuels] or [CLEAN]
    stripe = CARD / len(colours)
    parts = [rect(_span(0, 19), fill=style.FRAME)]
    parts += [rect(_span(19, 22.5, at * stripe, (at + 1) * stripe), fill=fill) for at, fill in enumerate(colours)]
    label = plant.label or plant.number
    parts.append(text(label, _PADDING + 10.5j, fitting_size(label, 14, 23), style.PAPER, anchor="start"))
    title = wrapped(wording.title, 3.4, 37)
    size = min(5, 15 / max(len(title), 1) / 1.1)
    for row, words in enumerate(title):
        at = complex(CARD - _PADDING, 10.5 + (row - (len(title) - 1) / 2) * size * 1.1)
        parts.append(text(words, at, size, style.GOLD, anchor="end", room=37))
    line = 34 if wording.says else 41
    parts += _burning(fuels, plant.burns, line, pieces)
    parts.append(placed(tag("path", d="M-3-1.2h3v-2l3.4 3.2-3.4 3.2v-2h-3z", fill=style.SOFT_INK), 44 + line * 1j))
    parts.append(placed(cities_icon(plant.powers), 57.5 + line * 1j, 0.85))
    burnt = f"{plant.burns} {' or '.join(fuels)}" if fuels else "no fuel"
    if len(fuels) > 2:
        burnt = f"any {plant.burns} of these"
    parts.append(text(burnt.replace("_", " "), complex(22, line + 11.5), 3.8, style.SOFT_INK, room=38))
    parts.append(text("city" if plant.powers == 1 else "cities", complex(57.5, line + 11.5), 3.8, style.SOFT_INK))
    return _card([*parts, _prose(wording.says, 48.5, 65, 3.4)], wording.footer)


def _burning(fuels: Sequence[str], burns: int, line: float, pieces: Pieces) -> Iterator[str]:
    """An icon for each token, or a figure and the fuels to choose from."""
    row = [pieces.icon(fuel) for fuel in fuels] or [no_fuel_icon()]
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


def text_card(wording: CardText) -> str:
    return _card([_banner(wording.title, 19, 8), _prose(wording.says, 22, 64, 5)], wording.footer)


def table_cards(table: Table, footer: str) -> Iterator[str]:
    """A long table runs on to more cards."""
    for start in range(0, len(table.rows), _MOST_ROWS):
        rows = [table.headers, *table.rows[start : start + _MOST_ROWS]]
        pitch = min(10, 51 / len(rows))
        size = min(5, pitch * 0.72)
        needs = [max(text_width(row[column], size) for row in rows) + 3 for column in range(len(table.headers))]
        size *= min(1, _ROOM / sum(needs))
        widths = [need * _ROOM / sum(needs) for need in needs]
        parts = [_banner(table.caption, 12, 5.5)]
        for place, row in enumerate(rows):
            middle = 13.5 + (place + 0.5) * pitch
            if place % 2:
                parts.append(rect(_span(middle - pitch / 2, middle + pitch / 2, 3, CARD - 3), 1, fill="#ece4cf"))
            for column, cell in enumerate(row):
                at = complex(_PADDING + sum(widths[:column]) + widths[column] / 2, middle)
                parts.append(text(cell, at, size, style.INK if place else style.SOFT_INK))
        yield _card(parts, footer)


def payment_card(incomes: Sequence[int], footer: str) -> str:
    rows = max(7, -(-len(incomes) // 4))
    wide, tall = (CARD - 6) / -(-len(incomes) // rows), 51 / rows
    parts = [_banner("Income by cities powered", 12, 5.5)]
    for cities, income in enumerate(incomes):
        column, row = divmod(cities, rows)
        at = complex(3 + (column + 0.5) * wide, 13.5 + (row + 0.5) * tall)
        size = min(tall * 0.66, wide / 4.4)
        parts.append(rect(Box(at, complex(wide - 1, tall - 0.8) / 2), 1, fill="#ece4cf"))
        parts.append(placed(cities_icon(cities), at - wide * 0.26, tall / 25))
        parts.append(text(income, at - wide * 0.07, size, anchor="start", room=wide * 0.5))
    return _card(parts, footer)


def card_pages(cards: Sequence[str], sheet: complex, title: str) -> Iterator[SizedPicture]:
    """Cards touch, so that one cut serves two. The marks stand in the margin."""
    columns, rows = (int((side - 2 * _MARGIN) // CARD) for side in (sheet.real, sheet.imag))
    low = (sheet - complex(columns, rows) * CARD) / 2
    for start in range(0, len(cards), columns * rows):
        some = cards[start : start + columns * rows]
        parts = [
            moved(card, low + complex(place % columns, place // columns) * CARD) for place, card in enumerate(some)
        ]
        used = complex(min(len(some), columns), -(-len(some) // columns))
        high = low + used * CARD
        marks = [
            f"M{low.real + n * CARD} {y}v5" for n in range(int(used.real) + 1) for y in (low.imag - 6, high.imag + 1)
        ]
        marks += [
            f"M{x} {low.imag + n * CARD}h5" for n in range(int(used.imag) + 1) for x in (low.real - 6, high.real + 1)
        ]
        parts.append(tag("path", d="".join(marks), stroke=style.INK, stroke_width=0.2))
        advice = f"{title} · Print at actual size and cut at the marks: a card is {CARD} mm square."
        parts.append(
            text(advice, complex(sheet.real / 2, low.imag - 10), 2.8, room=sheet.real - 30, font_weight="normal")
        )
        yield SizedPicture(sheet, "".join(parts))
