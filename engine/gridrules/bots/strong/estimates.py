"""Small sums that every part of the strong bot needs."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import combinations
from typing import Any

from gridrules.game.view import Plant, View

MOST_IN_DOUBT = 4


def number_value(view: View, default: int, name: str, *arguments: Any) -> int:
    """Reads one of the ruleset's numbers, or the default where a variant has dropped it or made it something else."""
    try:
        found = view.value(name, *arguments)
    except ValueError:
        return default
    return found if type(found) is int else default


def clamp(share: float) -> float:
    """Keeps a share between 0 and 1."""
    return 0.0 if share < 0 else 1.0 if share > 1 else share


def fuelled(plants: Iterable[Plant], fuel: Mapping[str, int]) -> int:
    """The cities that the plants could power on this fuel, however few the owner has."""
    left, output = dict(fuel), 0
    for plant in sorted(plants, key=lambda plant: (len(plant.fuels), -plant.powers)):
        if sum([left[name] for name in plant.fuels]) >= plant.burns:
            burn(plant, left)
            output += plant.powers
    return output


def burn(plant: Plant, held: dict[str, int]) -> int:
    """Take one run's tokens from those held, and return how many were missing."""
    missing = plant.burns
    for fuel in plant.fuels:
        used = held[fuel] if held[fuel] < missing else missing
        held[fuel] -= used
        missing -= used
    return missing


@lru_cache(maxsize=4096)
def line_ups(plants: tuple[Plant, ...]) -> list[tuple[Plant, ...]]:
    """The sets of plants that might be run, with hybrids last so that they take what the others leave."""
    best_first = sorted(plants, key=lambda plant: -plant.powers)
    free = tuple([plant for plant in best_first if not plant.burns])
    burners = [plant for plant in best_first if plant.burns]
    # Of a very large fleet only the weakest few are in doubt.
    sure, doubtful = burners[:-MOST_IN_DOUBT], burners[-MOST_IN_DOUBT:]
    sets = [sure[:count] for count in range(len(sure))]
    sets += [[*sure, *chosen] for count in range(len(doubtful) + 1) for chosen in combinations(doubtful, count)]
    if any(len(plant.fuels) > 1 for plant in burners):
        sets = [sorted(chosen, key=lambda plant: len(plant.fuels)) for chosen in sets]
    return [(*free, *chosen) for chosen in sets]


def printed_number(view: View, plant: int | str) -> int:
    """A guide to a plant's price and to its owner's place in the order, but never to its worth."""
    return plant if isinstance(plant, int) else view.card(plant).number or 0
