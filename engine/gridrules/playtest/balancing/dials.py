"""What the search may change. Each dial has whole-numbered levels, and at level 0 it changes nothing."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import fmean
from typing import Any

from gridrules.game.inspection import program_for
from gridrules.game.ruleset import Ruleset
from gridrules.playtest.running.overlay import setting_layer
from gridrules.ruleset.program import Program
from gridrules.source.diagnostics import error, suggest
from gridrules.source.wording import in_words, spoken

REFILL, OPENING, THRESHOLD, LINKS = "refill", "opening_price", "thresholds", "links"
# A refill may be multiplied or divided by the first of these, and a threshold by the second.
_REFILL_REACH, _THRESHOLD_REACH = 4, 2
# A refill or threshold above this stands for "no limit", and is left alone. No link changes by more.
_LARGEST_FIGURE = 500
_MOST_FIGURES_SAID = 4
_LINK_TABLE, _LINK_RULE = "link_adjustment", "adjusted-links"

# A table's figures: by player count, then by the keys that lead to each, such as ("step 2",).
Cells = dict[int, dict[tuple[str, ...], int]]
Levels = tuple[int, ...]


@dataclass
class Dial:
    """`subject` is a fuel, a region or a threshold's name. `amounts` has how large a change each level is, on a
    scale where doubling a figure is about 0.7. `cells` gives a table's figures at a level."""

    kind: str
    subject: str
    amounts: dict[int, float]
    cells: Callable[[int], Cells] = lambda level: {}
    ends_game: bool = False

    @property
    def name(self) -> str:
        return self.subject if self.kind == THRESHOLD else f"{self.kind}.{self.subject}"

    def stop_before(self, level: int) -> None:
        """Give up this level, which is not 0, and all beyond it."""
        self.amounts = {each: amount for each, amount in self.amounts.items() if each / level < 1}

    def describe(self, level: int, players: int) -> str:
        if self.kind == LINKS:
            return f"Each link within {self.subject} costs {abs(level)} {'more' if level > 0 else 'less, down to 0'}."
        old, new = (self.cells(each)[players] for each in (0, level))
        what = self.subject if self.kind == THRESHOLD else f"the {spoken(self.kind)} of {self.subject}"
        if len(old) > _MOST_FIGURES_SAID:
            totals = f"from {sum(old.values())} to {sum(new.values())}"
            return f"With {players} players, {what} goes {totals}, adding up its {len(old)} figures."
        moves = (
            " in ".join([f"from {old[keys]} to {new[keys]}", *(keys if len(old) > 1 else ())])
            for keys in old
            if old[keys] != new[keys]
        )
        return f"With {players} players, {what} goes {in_words(moves)}."


def dials_of(ruleset: Ruleset, players: int, keep: Iterable[str] = ()) -> list[Dial]:
    """All that can be changed, less what `keep` names: a kind such as `refill`, or one dial such as `refill.FUEL`."""
    # Tables count an automatic rival as a player.
    each_count = (program_for(ruleset, count) for count in ruleset.player_counts)
    programs = {len(program.world.contenders): program for program in each_count}
    players = len(program_for(ruleset, players).world.contenders)
    found = [*_fuel_dials(programs, players), *_threshold_dials(programs, players), *_link_dials(programs[players])]
    known, kept = [REFILL, OPENING, THRESHOLD, LINKS, *(dial.name for dial in found)], list(keep)
    for name in kept:
        if name not in known:
            hint = suggest(name, known, "it changes")
            raise error("unknown-setting", f"'{name}' is not something that balance changes", help=hint)
    return [dial for dial in found if dial.name not in kept and dial.kind not in kept and len(dial.amounts) > 1]


def _cells(programs: Mapping[int, Program], table: str, fuel: str | None = None) -> Cells:
    cells: Cells = {}
    for players, program in programs.items():
        lookup, cells[players] = program.lookups.get(table), {}
        for spans, figure in lookup.grid() if lookup else ():
            assert lookup
            keys = dict(zip(lookup.dimensions, map(lookup.label, lookup.dimensions, spans), strict=True))
            if keys.pop("fuel", fuel) == fuel and figure and figure.value is not None:
                cells[players][tuple(keys.values())] = figure.value
    return cells


def _fuel_dials(programs: Mapping[int, Program], players: int) -> Iterator[Dial]:
    world = programs[players].world
    for fuel, name in world.names["fuel"].items():
        prices = sorted({p for track in world.tracks if track.fuel == fuel and not track.is_pool for p in track.prices})
        if not prices:
            continue
        refills, openings = _cells(programs, REFILL, name), _cells(programs, OPENING, name)
        # A fuel that never returns, or starts with an empty track, is taken to be meant so.
        total = sum(refills[players].values())
        totals = range(math.ceil(total / _REFILL_REACH), total * _REFILL_REACH + 1) if _is_figure(total) else ()
        amounts = {each - total: math.log(each / total) for each in totals}
        yield Dial(REFILL, name, amounts, partial(_scaled, refills, players))
        places = [_place(prices, price) for price in openings[players].values()]
        levels = range(-min(places), len(prices) - max(places)) if places else ()
        yield Dial(OPENING, name, {each: each / len(prices) for each in levels}, partial(_moved, openings, prices))


def _is_figure(size: int) -> bool:
    return 0 < size <= _LARGEST_FIGURE


def _place(prices: Sequence[int], price: int) -> int:
    return min(sum(each < price for each in prices), len(prices) - 1)


def _moved(cells: Cells, prices: Sequence[int], level: int) -> Cells:
    def moved(price: int) -> int:
        return prices[min(max(_place(prices, price) + level, 0), len(prices) - 1)] if level else price

    return {players: {keys: moved(price) for keys, price in own.items()} for players, own in cells.items()}


def _scaled(cells: Cells, players: int, level: int) -> Cells:
    """`level` more tokens in all for these players, and others in proportion, never falling as players are added."""
    if not level:
        return cells
    factor = 1 + level / sum(cells[players].values())
    scaled = {count: _apportioned(own, round(sum(own.values()) * factor)) for count, own in cells.items()}
    for counts, bound in (([n for n in cells if n >= players], max), ([n for n in cells if n <= players][::-1], min)):
        for nearer, further in itertools.pairwise(counts):
            for keys in scaled[nearer].keys() & scaled[further].keys():
                scaled[further][keys] = bound(scaled[further][keys], scaled[nearer][keys])
    return scaled


def _apportioned(weights: Mapping[tuple[str, ...], int], total: int) -> dict[tuple[str, ...], int]:
    """By Sainte-Laguë's method, under which no share falls when the total rises."""
    shares = dict.fromkeys(weights, 0)
    for _ in range(total):
        shares[max(shares, key=lambda keys: weights[keys] / (shares[keys] + 0.5))] += 1
    return shares


def _threshold_dials(programs: Mapping[int, Program], players: int) -> Iterator[Dial]:
    steps = {
        name: each.reachable_in_step for name, each in programs[players].merged.tables.items() if each.reachable_in_step
    }
    for name, step in steps.items():
        cells = _cells(programs, name)
        if _is_figure(size := min(cells[players].values(), default=0)):
            sizes = range(math.ceil(size / _THRESHOLD_REACH), size * _THRESHOLD_REACH + 1)
            amounts = {each - size: math.log(each / size) for each in sizes}
            yield Dial(THRESHOLD, name, amounts, partial(_shifted, cells), ends_game=step == max(steps.values()))


def _shifted(cells: Cells, level: int) -> Cells:
    return {players: {keys: max(size + level, 1) for keys, size in own.items()} for players, own in cells.items()}


def _link_dials(program: Program) -> Iterator[Dial]:
    game_map = program.merged.game_map
    region_of = {city.name: city.region for city in game_map.cities}
    usual = max(fmean([link.cost for link in game_map.links] or [0]), 4)
    for region in game_map.regions:
        if costs := [link.cost for link in game_map.links if region_of[link.a] == region_of[link.b] == region.name]:
            levels = range(-min(round(fmean(costs)), _LARGEST_FIGURE), min(round(2 * usual), _LARGEST_FIGURE) + 1)
            yield Dial(LINKS, region.name, {each: each / usual for each in levels})


def layer_of(ruleset: Ruleset, players: int, dials: Sequence[Dial], levels: Levels) -> dict[str, Any]:
    """The keys of a ruleset file that sets the dials so. It has only the figures that change."""
    tables: dict[str, Any] = {}
    links = {}
    for dial, level in zip(dials, levels, strict=True):
        if level and dial.kind == LINKS:
            links[dial.subject] = level
        elif level and dial.kind == THRESHOLD:
            tables[dial.subject] = _written(dial.cells(0), dial.cells(level))
        elif level:
            tables.setdefault(dial.kind, {})[dial.subject] = _written(dial.cells(0), dial.cells(level))
    layer: dict[str, Any] = {}
    parts = [setting_layer(ruleset, name, values) for name, values in tables.items()]
    for part in [*parts, *([_link_layer(ruleset, players, links)] if links else [])]:
        for key, value in part.items():
            layer[key] = layer.get(key, {}) | value if key == "tables" else value
    return layer


def _written(old: Cells, new: Cells) -> Any:
    """Whole rows, for the player counts at which anything changes. Counts that are alike share a row."""
    rows = {}
    for _, group in itertools.groupby(enumerate(new), lambda each: (each[1] - each[0], new[each[1]])):
        counts = [count for _, count in group]
        if any(new[count] != old[count] for count in counts):
            if len(counts) == len(new):
                return _nested(new[counts[0]])
            span = f"{counts[0]}-{counts[-1]}" if counts[1:] else counts[0]
            rows[f"{span} players"] = _nested(new[counts[0]])
    return rows


def _nested(cells: Mapping[tuple[str, ...], int]) -> Any:
    if () in cells:
        return cells[()]
    firsts = dict.fromkeys(keys[0] for keys in cells)
    return {first: _nested({keys[1:]: size for keys, size in cells.items() if keys[0] == first}) for first in firsts}


def _link_layer(ruleset: Ruleset, players: int, changes: Mapping[str, int]) -> dict[str, Any]:
    program = program_for(ruleset, players)
    taken = {*program.values, *program.merged.tables, *(rule.name for rule in program.merged.rules)}
    # The ruleset may have been balanced before.
    names = ((_LINK_TABLE + f"_{n}" * (n > 1), _LINK_RULE + f"-{n}" * (n > 1)) for n in itertools.count(1))
    table, rule = next(each for each in names if taken.isdisjoint(each))
    values = {region.name: changes.get(region.name, 0) for region in program.merged.game_map.regions}
    where = "inherited != none and origin.region == destination.region"
    ways = (f"{abs(level)} {'more' if level > 0 else 'less'} within {region}" for region, level in changes.items())
    floor = " No link costs less than 0." * (min(changes.values()) < 0)
    return {
        "tables": {table: {"says": "What is added to each link within a region.", "by": ["region"], "values": values}},
        "rules": {
            rule: {
                "says": f"Each link costs {', and '.join(ways)}.{floor}",
                "rule": f"link_cost = inherited + {table}(origin.region) when {where}\n",
            }
        },
    }
