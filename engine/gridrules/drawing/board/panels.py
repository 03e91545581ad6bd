"""The panels beside the map. Each is drawn from its own top left corner, within a given width."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import starmap
from typing import NamedTuple

from gridrules.drawing import style
from gridrules.drawing.board.pieces import PLANT_SIZE, Pieces
from gridrules.drawing.board.play_aids import city_track, legend, order_track, plant_market
from gridrules.drawing.geometry import Box
from gridrules.drawing.scene import Heat, Owner, PriceSpace, Scene, ScenePool, SceneTrack
from gridrules.drawing.svg import SizedPicture, circle, even_rows, flow, moved, placed, rect, tag, text, text_width
from gridrules.source.wording import counted, spoken

_PADDING = 6
_HEADING = 9
# Room for a wooden token.
_TOKEN_PITCH = 11
# A space that holds more shows a count.
_MOST_TOKENS = 6
_ROW = 13
_NARROWEST = 100
_LONGEST_MARKET = 740


class Panel(NamedTuple):
    """`draw` is given a width to keep within, if it can. A panel that `is_optional` gives way to save paper."""

    heading: str
    draw: Callable[[float], SizedPicture]
    is_optional: bool = False
    least_width: float = 0


def panel_shapes(panel: Panel, widths: Sequence[float], look: style.Look) -> list[SizedPicture]:
    """The panel on its own, drawn to each width at which it is not a tower."""
    shapes: list[SizedPicture] = []
    for width in widths:
        block = panel.draw(width - 2 * _PADDING)
        wide = max(block.size.real, text_width(panel.heading, 5.5)) + 2 * _PADDING
        block = SizedPicture(complex(wide, block.size.imag), block.svg)
        size = block.size + (_HEADING + 2 * _PADDING) * 1j
        if not shapes or size.imag < 2.2 * size.real:
            shapes.append(_framed(panel.heading, block, size, look))
    return shapes


def panel_rows(panels: Sequence[Panel], look: style.Look, width: float, gap: float, height: float = 0) -> SizedPicture:
    """In rows that fill `width` and at least `height`."""
    rows: list[list[tuple[str, SizedPicture]]] = []
    left = tallest = 0.0
    for heading, draw, *_ in panels:
        # A panel joins the row if it can wrap into what is left without making the row much taller.
        block = draw(max(left, _NARROWEST) - 2 * _PADDING)
        if block.size.real + 2 * _PADDING > left or block.size.imag > tallest + _ROW:
            rows.append([])
            block, left, tallest = draw(width - 2 * _PADDING), width, 0
        wide = min(max(block.size.real, text_width(heading, 5.5)) + 2 * _PADDING, left)
        rows[-1].append((heading, SizedPicture(complex(wide, block.size.imag), block.svg)))
        left, tallest = left - wide - gap, max(tallest, block.size.imag)
    framed = []
    heights = [max(block.size.imag for _, block in row) + _HEADING + 2 * _PADDING for row in rows]
    for row, tall in zip(rows, heights, strict=True):
        slack = max(0, height + gap - sum(heights) - gap * len(rows)) / len(rows)
        spare = (width + gap - sum(block.size.real + gap for _, block in row)) / len(row)
        framed += [_framed(title, block, complex(block.size.real + spare, tall + slack), look) for title, block in row]
    return flow(framed, width, gap)


def _framed(heading: str, content: SizedPicture, size: complex, look: style.Look) -> SizedPicture:
    left = _PADDING + (size.real - content.size.real) / 2
    top = (size.imag - _HEADING - content.size.imag) / 2
    room = size.real - left - _PADDING
    parts = [
        rect(Box(size / 2, size / 2), 3, fill=look.paper, stroke=style.FRAME, stroke_width=0.6),
        text(heading, complex(left, top + 2), 5.5, style.SOFT_INK, anchor="start", room=room),
        moved(content.svg, complex(left, top + _HEADING)),
    ]
    return SizedPicture(size, tag("g", parts, class_="panel"))


def panels_of(scene: Scene, pieces: Pieces, key: Sequence[SizedPicture]) -> Iterator[Panel]:
    """`key` names the regions that had no room for a label on the map."""
    aids = scene.play_aids if scene.show_panels and not scene.heat else None
    if scene.heat:
        yield Panel(scene.heat.caption, partial(flow, [_heat_legend(scene.heat)]))
    if aids and aids.current_market + aids.future_market:
        yield Panel("Plant market", partial(plant_market, aids), is_optional=True)
    if scene.show_tracks:
        markets = list(dict.fromkeys(track.market for track in scene.tracks))
        for market in markets:
            tracks = [track for track in scene.tracks if track.market == market]
            heading = f"Fuel market: {market}" if len(markets) > 1 else "Fuel market"
            if scene.blank:
                heading += " (solid rings start full)"
            yield _market_panel(heading, tracks, pieces)
        for name in dict.fromkeys(pool.name for pool in scene.pools):
            yield Panel(name, partial(flow, [_pool(pool, pieces) for pool in scene.pools if pool.name == name]))
        for track in scene.counter_tracks:
            yield _market_panel(f"{track.market} (the supply lies on the dearest spaces)", [track], pieces)
    if not scene.show_panels:
        return
    if scene.position and scene.position.market:
        cards = [SizedPicture(PLANT_SIZE + 2j, pieces.plant(plant, 0)) for plant in scene.position.market]
        yield Panel("Plant market", partial(flow, cards))
    if scene.position and scene.owners:
        yield Panel("Players", partial(flow, [_holdings(owner, pieces) for owner in scene.owners], gap=8))
    elif pieces.owners:
        yield Panel("Houses", partial(flow, [_keyed(pieces.house(name, 7 + 7j), 14, name) for name in pieces.owners]))
    if aids:
        yield Panel("Cities in the network", partial(city_track, aids, scene.look))
    if scene.payments:
        incomes = list(starmap(_payment, enumerate(scene.payments)))
        yield Panel("Income by cities powered", partial(even_rows, incomes))
    if aids:
        yield Panel("Player order", partial(order_track, aids, scene.look))
    if scene.legend and not scene.heat:
        yield Panel("Special cities and links" if scene.link_notes else "Special cities", partial(legend, scene.legend))
    if key:
        yield Panel("Other regions", partial(flow, key))


def region_key(name: str, ground: Callable[[str], str]) -> SizedPicture:
    """`ground` fills a path in the region's manner."""
    return _keyed(ground("M0 0h20v14h-20Z"), 20, name.upper(), 4.6)


def _keyed(symbol: str, symbol_width: float, name: str, size: float = 6) -> SizedPicture:
    room = min(text_width(name, size), 90)
    label = text(name, symbol_width + 2 + 7j, size, anchor="start", room=room)
    return SizedPicture(symbol_width + 3 + room + 14j, symbol + label)


def _heat_legend(heat: Heat) -> SizedPicture:
    steps = 30
    parts = [
        rect(Box(2.5 + 5 * step + 5j, 2.6 + 5j), fill=style.heat_colour(step / (steps - 1))) for step in range(steps)
    ]
    parts.append(text(heat.low, 15j, 5.5, anchor="start", room=70))
    parts.append(text(heat.high, 5 * steps + 15j, 5.5, anchor="end", room=70))
    return SizedPicture(5 * steps + 18j, "".join(parts))


def _payment(cities: int, income: int) -> SizedPicture:
    cell = rect(Box(6.5 + 8j, 6.5 + 8j), 1.8, fill=style.WHITE, stroke=style.RULE, stroke_width=0.5)
    figures = text(cities, 6.5 + 4j, 4.4, style.SOFT_INK, room=11) + text(income, 6.5 + 11j, 6, room=11)
    return SizedPicture(13 + 16j, cell + figures)


def _holdings(owner: Owner, pieces: Pieces) -> SizedPicture:
    facts = [counted(owner.cities, "city", "cities")]
    if owner.money is not None:
        facts.append(f"money {owner.money}")
    wide = 3 * PLANT_SIZE.real + 6
    heading = [
        pieces.house(owner.name, 7 + 7j),
        text(owner.name, 17 + 3.5j, 6.5, anchor="start", room=wide - 17),
        text(" · ".join(facts), 17 + 11j, 5, style.SOFT_INK, anchor="start", room=wide - 17),
    ]
    if len(owner.plants) > 3:
        wide += PLANT_SIZE.real + 3
    cards = flow((SizedPicture(PLANT_SIZE, pieces.plant(plant, 0)) for plant in owner.plants), wide, 3)
    stock = (
        _keyed(pieces.token(fuel, 3.5 + 7j, 3.2), 7, f"{held} {spoken(fuel)}", 4.8)
        for fuel, held in owner.fuel.items()
        if held
    )
    hand = (
        _keyed(rect(Box(3.5 + 7j, 2.6 + 3.4j), 1, fill=style.GOLD, stroke=style.INK, stroke_width=0.4), 7, name, 4.8)
        for name in owner.held
    )
    fuel = flow([*stock, *hand], wide, 2)
    below = 17 + cards.size.imag
    parts = [*heading, moved(cards.svg, 17j), moved(fuel.svg, below * 1j)]
    return SizedPicture(complex(wide, below + max(0, fuel.size.imag - 3)), "".join(parts))


def _market_panel(heading: str, tracks: Sequence[SceneTrack], pieces: Pieces) -> Panel:
    """On one line, unless it has so many prices that no table would hold it."""
    line = _market(tracks, pieces, math.inf)
    if line.size.real > _LONGEST_MARKET:
        return Panel(heading, partial(_market, tracks, pieces))
    return Panel(heading, lambda _: line, least_width=line.size.real + 2 * _PADDING)


def _market(tracks: Sequence[SceneTrack], pieces: Pieces, width: float) -> SizedPicture:
    """A row for each fuel and a column for each price; the columns wrap under their own row names."""
    label_width = min(max(text_width(spoken(track.fuel), 5.5) for track in tracks), 50) + 15
    height = 9 + _ROW * len(tracks)
    names = "".join(
        moved(
            [
                placed(pieces.icon(track.fuel), 4.5, 0.45),
                text(spoken(track.fuel), 11, 5.5, anchor="start", room=label_width - 15),
            ],
            (9 + _ROW * (row + 0.5)) * 1j,
        )
        for row, track in enumerate(tracks)
    )
    prices = sorted({space.price for track in tracks for space in track.spaces})
    columns = flow((_price_column(price, tracks, pieces) for price in prices), width - label_width, 1.5)
    bands = round((columns.size.imag + 1.5) / (height + 1.5))
    labels = [moved(names, band * (height + 1.5) * 1j) for band in range(bands)]
    return SizedPicture(columns.size + label_width, "".join(labels) + moved(columns.svg, label_width))


def _price_column(price: int, tracks: Sequence[SceneTrack], pieces: Pieces) -> SizedPicture:
    spaces = []
    for track in tracks:
        here = [space for space in track.spaces if space.price == price]
        spaces.append(PriceSpace(price, sum(space.capacity for space in here), sum(space.tokens for space in here)))
    places = max(space.capacity if space.capacity <= _MOST_TOKENS else 3 for space in spaces)
    size = complex(max(places, 1) * _TOKEN_PITCH + 2, 9 + _ROW * len(tracks))
    middle = size.real / 2
    parts = [
        rect(Box(size / 2, size / 2), 2, fill=style.WHITE, stroke=style.RULE, stroke_width=0.5),
        rect(Box(middle + 4.2j, middle + 4.2j), 2, fill=pieces.look.band),
        text(price, middle + 4.2j, 6, pieces.look.figure, room=size.real - 2),
    ]
    for row, (track, space) in enumerate(zip(tracks, spaces, strict=True)):
        parts += _space(track.fuel, space, complex(middle, 9 + _ROW * (row + 0.5)), pieces)
    return SizedPicture(size, "".join(parts))


def _space(fuel: str, space: PriceSpace, at: complex, pieces: Pieces) -> Iterator[str]:
    if space.capacity > _MOST_TOKENS:
        yield pieces.token(fuel, at - _TOKEN_PITCH)
        yield text(f"{space.tokens} of {space.capacity}", at + 5.5, 5, room=21)
        return
    ring = partial(circle, fill=pieces.fuel_colour(fuel), stroke=pieces.fuel_colour(fuel))
    for place in range(space.capacity):
        spot = at + (place - (space.capacity - 1) / 2) * _TOKEN_PITCH
        full = place >= space.capacity - space.tokens
        if full and pieces.blank:
            yield ring(spot, 4.1, fill_opacity=0.16, stroke_width=1.2)
        elif full:
            yield pieces.token(fuel, spot)
        else:
            yield ring(spot, 4.4, fill_opacity=0.1, stroke_width=0.5, stroke_dasharray="1.4 .9")


def _pool(pool: ScenePool, pieces: Pieces) -> SizedPicture:
    parts = [
        rect(Box(32 + 24j, 32 + 24j), 2, fill=style.WHITE, stroke=style.RULE, stroke_width=0.5),
        rect(Box(32 + 4.2j, 32 + 4.2j), 2, fill=pieces.look.band),
        text(f"{spoken(pool.fuel)} at {pool.price}", 32 + 4.2j, 6, pieces.look.figure, room=60),
    ]
    if pool.tokens and not pieces.blank:
        parts += (
            pieces.token(pool.fuel, 22 + 28j),
            text(f"\N{MULTIPLICATION SIGN} {pool.tokens}", 29 + 28j, 7, anchor="start", room=32),
        )
    return SizedPicture(64 + 48j, "".join(parts))
