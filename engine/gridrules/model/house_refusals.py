"""Finds the rule to name when a house is refused because a slot, a link or a route is closed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from gridrules.maps.paths import UNREACHABLE
from gridrules.model.effects import without_logging
from gridrules.model.state import State
from gridrules.model.world import BY_PATH


def no_slot(s: State, player: int, city: int) -> str:
    refusal = f"{s.world.names['city'][city]} has no free slot in step {s.step}"
    return _with_rule(s, refusal, _slots_in(s, player, city)) if s.world.override.slot_open else refusal


def no_way(s: State, player: int, city: int, route: int, reach: list[int]) -> str:
    refusal = f"{s.names[player]} cannot reach {s.world.names['city'][city]} by {s.world.names['route'][route]}"
    return _with_rule(s, refusal, _ways_in(s, player, city, route, reach))


class _Suspect(NamedTuple):
    """A use of a value that may be why a house is refused. `default` is what it would be without any rule."""

    value: str
    default: Any
    arguments: tuple[Any, ...]


def _slots_in(s: State, player: int, city: int) -> Iterator[_Suspect]:
    for slot, owner in zip(s.world.slots[city], s.houses[city], strict=True):
        if owner is None:
            yield _Suspect("slot_open", s.step >= slot.opening_step, (player, city, slot.opening_step))


def _ways_in(s: State, player: int, city: int, route: int, reach: list[int]) -> Iterator[_Suspect]:
    """The route itself; then the links that lead from within reach towards the city, nearest first."""
    way = reach[city] if reach[city] < UNREACHABLE else None
    yield _Suspect("route_cost", way if route == BY_PATH else None, (player, city, route, way))
    beyond = [city] if way is None and route == BY_PATH and s.world.override.link_cost else []
    seen = set(beyond)
    for to in beyond:
        for origin, plain in s.zone.links[to]:
            if reach[origin] < UNREACHABLE:
                yield _Suspect("link_cost", plain, (player, origin, to, plain))
            elif origin not in seen:
                seen.add(origin)
                beyond.append(origin)


def _with_rule(s: State, refusal: str, suspects: Iterable[_Suspect]) -> str:
    """Put before the refusal the words of the rule that is responsible: the first that changes one of the suspects.

    The engine's own words stay, in brackets, because scenarios quote them.
    """

    def explained(s: State) -> str:
        for suspect in suspects:
            if rule := s.world.hooks[suspect.value].decided_by(s, suspect.default, *suspect.arguments):
                return f"{rule.says} ({refusal})"
        return refusal

    return without_logging(s, explained)
