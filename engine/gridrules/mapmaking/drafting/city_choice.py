"""Chooses a board's cities from a place's towns: the best known first, and then those that fill the gaps."""

from __future__ import annotations

import math
import random
import statistics
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from gridrules.mapmaking.drafting.settlements import Settlement
from gridrules.maps.game_map import City

# For successive drafts, the share of the cities that are chosen for their fame alone.
_FAMOUS_SHARES = (0.4, 0.6, 0.25)
_LARGEST_SHARE = 0.2  # and of those, chosen for their size
_FAME = 0.25  # among the rest, a town with 16 times the fame may lie half as far from those already chosen
_CLOSEST = 0.25  # of the gap that evenly spread cities would have
_FARTHEST = 2  # times that gap: a town gains nothing by lying farther off, or every islet would be taken
_LUCK = 2.5  # after the first draft, chance makes a town up to this many times as famous
_TWIN_GAP = 0.02  # degrees


def chosen_towns(
    towns: Sequence[Settlement], count: int, variation: int = 1, standing: Sequence[complex] = ()
) -> list[Settlement]:
    """Capitals first, then by fame. They keep their distance from each other, and from cities already `standing`."""
    chance = random.Random(variation).random  # the one method that is the same on every Python
    fame = np.array([town.fame * (_LUCK ** chance() if variation > 1 else 1) for town in towns])
    spots = np.array([town.at for town in towns])
    evenly = _SpreadSpots(spots, standing)
    evenly.fill(count, fame**_FAME)
    closest = _CLOSEST * evenly.usual_gap()
    choice = _SpreadSpots(spots, standing)
    for index in np.flatnonzero([town.is_capital for town in towns])[:count]:
        choice.take(index)
    famous = _FAMOUS_SHARES[(variation - 1) % len(_FAMOUS_SHARES)] * count
    # Fame overlooks a large town whose names are poorly listed. Its airport shows that it is no mere district.
    airports = [index for index, town in enumerate(towns) if town.town.has_airport]
    largest = sorted(airports, key=lambda index: -towns[index].town.population)[: int(_LARGEST_SHARE * count)]
    for index in sorted(range(len(towns)), key=lambda index: (index not in largest, -fame[index])):
        if len(choice.taken) < famous and choice.gaps[index] > closest:
            choice.take(index)
    choice.fill(count, fame**_FAME, _FARTHEST * evenly.usual_gap())
    return sorted((towns[index] for index in choice.taken), key=lambda town: (not town.is_capital, -town.fame))


class _SpreadSpots:
    """The spots taken so far, and how far every spot lies from the nearest of them."""

    def __init__(self, spots: np.ndarray, standing: Sequence[complex]) -> None:
        self._spots = spots
        self.taken: list[int] = []
        self.gaps = abs(spots[:, None] - np.array(standing, complex)).min(axis=1, initial=1e6)

    def take(self, index: int | np.integer) -> None:
        self.taken.append(int(index))
        self.gaps = np.minimum(self.gaps, abs(self._spots - self._spots[index]))

    def fill(self, count: int, weights: np.ndarray, farthest: float = math.inf) -> None:
        """Time and again, takes the spot that is weightiest and farthest from those taken."""
        while len(self.taken) < count:
            merits = np.minimum(self.gaps, farthest) * weights
            merits[self.taken] = -np.inf
            self.take(merits.argmax())

    def usual_gap(self) -> float:
        spots = self._spots[self.taken]
        return float(statistics.median(min(abs(spot - spots[spots != spot]), default=0) for spot in spots))


def city_of(town: Settlement) -> City:
    return City(town.town.name, lat=town.town.lat, lon=town.town.lon)


def twin_name(name: str) -> str:
    return f"{name} 2"


def twin_of(city: City, towns: Sequence[Settlement]) -> City:
    """A second city just beside it, on the side where the towns are, so that each takes some of the links."""
    assert city.lat is not None and city.lon is not None
    here = complex(city.lon, city.lat)
    nearest = sorted((complex(town.town.lon, town.town.lat) - here for town in towns), key=abs)[:6]
    inland = sum(way / abs(way) for way in nearest if way) or 1
    gap = min(_TWIN_GAP, min(abs(way) for way in nearest if way) / 5)
    beside = here + gap * inland / abs(inland)
    return replace(city, name=twin_name(city.name), lat=round(beside.imag, 4), lon=round(beside.real, 4))
