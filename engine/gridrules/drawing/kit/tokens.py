"""The small pieces that the box lacks: fuel tokens, counters, houses, and markers for what rules note on the map."""

from __future__ import annotations

from collections.abc import Iterator

from gridrules.describe.item_text import printed_name
from gridrules.describe.items import Description
from gridrules.drawing import style
from gridrules.drawing.board.pieces import Pieces
from gridrules.drawing.geometry import Box
from gridrules.drawing.icons import counter_icon
from gridrules.drawing.kit.card_faces import fitted_words
from gridrules.drawing.kit.cards import own_variables
from gridrules.drawing.kit.cutting import CutOuts
from gridrules.drawing.svg import placed, rect, tag, text
from gridrules.language.compiled import Variable
from gridrules.model.world import World
from gridrules.source.wording import capitalised, spoken

# They fit a space of the fuel market, a city's slot, and a city.
_TOKEN = 10
_HOUSE = 13
_MARKER = 16
_MOST_TOKENS = 200
_ENDLESS_SUPPLY = 36
_MOST_MARKERS = 20
_ON_THE_MAP = ("city", "region", "link")


def small_pieces(description: Description, box: Description, pieces: Pieces) -> Iterator[CutOuts]:
    yield from _fuel_tokens(description, box, pieces)
    yield from _counters(description)
    yield from _houses(description, box)
    yield from _markers(description, box)


def _piece(side: float, drawing: str) -> str:
    square = Box(complex(side, side) / 2, complex(side, side) / 2)
    return tag("g", [drawing, rect(square, class_="cut", fill="none", stroke=style.GREY, stroke_width=0.1)])


def _most(description: Description, section: str, figure: str | None = None) -> dict[str, int]:
    """By name, the largest figure that the section's entries have at any player count."""
    found: dict[str, int] = {}
    for item, _ in description.gathered():
        if item.section == section and isinstance(value := item.value[figure] if figure else item.value, int):
            found[item.name] = max(found.get(item.name, 0), value)
    return found


def _fuel_tokens(description: Description, box: Description, pieces: Pieces) -> Iterator[CutOuts]:
    boxed = _most(box, "fuels", "tokens")
    for fuel, needed in _most(description, "fuels", "tokens").items():
        if (lacking := needed - boxed.get(fuel, 0)) > 0:
            token = _piece(_TOKEN, placed(pieces.icon(fuel), _TOKEN * (0.5 + 0.5j), 0.42))
            title = f"More {spoken(fuel)} tokens" if fuel in boxed else f"{printed_name(fuel)} tokens"
            yield _tokens(title, token, lacking)


def _counters(description: Description) -> Iterator[CutOuts]:
    kinds = [kind for program in description.programs.values() for kind in program.world.counters]
    for kind in {kind.key: kind for kind in sorted(kinds, key=lambda kind: kind.tokens or 0)}.values():
        token = _piece(_TOKEN, placed(counter_icon(kind.name, kind.colour), _TOKEN * (0.5 + 0.5j), 0.44))
        yield _tokens(capitalised(kind.plural), token, kind.tokens)


def _tokens(title: str, token: str, needed: int | None) -> CutOuts:
    """`needed` is None for a supply that never runs out. The title says so if fewer are printed."""
    if needed is None:
        return CutOuts(f"{title} (use coins if they run out)", _TOKEN, [token] * _ENDLESS_SUPPLY)
    if needed > _MOST_TOKENS:
        title += f" (use coins for the other {needed - _MOST_TOKENS})"
    return CutOuts(title, _TOKEN, [token] * min(needed, _MOST_TOKENS))


def _houses(description: Description, box: Description) -> Iterator[CutOuts]:
    """A set for each owner that the box has no colour for, and more for all if players may build more."""
    colours = max(box.counts)
    owners = max(_owner_count(program.world) for program in description.programs.values())
    cities = max(len(program.merged.game_map.cities) for program in description.programs.values())
    boxed, needed = (_most(side, "settings").get("house_limit", 0) for side in (box, description))
    for seat in range(owners):
        lacking = min(needed, cities) - (boxed if seat < colours else 0)
        if lacking > 0:
            title = f"More houses for player {seat + 1}" if seat < colours else f"Houses in colour {seat + 1}"
            # Two more stand on the tracks.
            yield CutOuts(title, _HOUSE, [_house(seat)] * (lacking if seat < colours else lacking + 2))


def _owner_count(world: World) -> int:
    return world.players + len(world.automatic_names)


def _house(seat: int) -> str:
    look, middle = style.OWNERS[seat % len(style.OWNERS)], _HOUSE * (0.5 + 0.5j)
    shape = tag("path", d=look.shape, fill=look.colour, stroke=style.INK, stroke_width=0.5)
    return _piece(_HOUSE, placed(shape + text(seat + 1, 0.3j, 6, look.ink), middle, 0.85))


def _markers(description: Description, box: Description) -> Iterator[CutOuts]:
    """For each variable of the variant's own that marks a place on the map."""
    world = description.programs[max(description.counts)].world
    for variable in own_variables(description, box):
        name = printed_name(variable.entry.name)
        if variable.owner and variable.owner.name in _ON_THE_MAP:
            yield _marks_on_each(variable, name, len(world.names[variable.owner.name]), _owner_count(world))
        elif not variable.owner and variable.type.name in _ON_THE_MAP:
            count = min(len(world.names[variable.type.name]), _MOST_MARKERS) if variable.type.is_list else 1
            yield CutOuts(f"Markers to lay on a {variable.type.name}: {name}", _MARKER, [_marker(name)] * count)


def _marks_on_each(variable: Variable, name: str, places: int, owners: int) -> CutOuts:
    assert variable.owner
    title = f"Markers to lay on a {variable.owner.name}: {name}"
    if variable.type.name == "player":
        return CutOuts(
            title, _HOUSE, [_house(seat) for seat in range(owners) for _ in range(min(places, _MOST_MARKERS))]
        )
    if variable.type.name == "bool":
        return CutOuts(title, _MARKER, [_marker(name)] * min(places, _MOST_TOKENS))
    return CutOuts(f"{title} (blank, to write on)", _MARKER, [_marker(name, is_blank=True)] * min(places, _MOST_TOKENS))


def _marker(name: str, *, is_blank: bool = False) -> str:
    face = Box(_MARKER * (0.5 + 0.5j), (_MARKER / 2 - 1) * (1 + 1j))
    words = Box.around([1.5 + 1.5j, complex(_MARKER - 1.5, 5.5)]) if is_blank else face.grown(-0.8)
    ground = rect(face, 2.5, fill=style.WHITE if is_blank else style.GOLD, stroke=style.INK, stroke_width=0.3)
    return _piece(_MARKER, ground + fitted_words(name, words, 3.4, weight="bold"))
