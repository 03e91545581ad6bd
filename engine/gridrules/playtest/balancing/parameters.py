"""What the search may change. A parameter has whole-numbered levels, and changes nothing at level 0."""

from __future__ import annotations

import bisect
import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from statistics import fmean
from typing import Any

from gridrules.game.inspection import program_for
from gridrules.game.ruleset import Ruleset
from gridrules.playtest.running.overlay import setting_layer
from gridrules.ruleset.program import Program
from gridrules.ruleset.table_grid import Case, TableGrid
from gridrules.source.diagnostics import error, suggest
from gridrules.source.wording import capitalised, in_words, spoken

REFILL, OPENING, THRESHOLD, LINKS = "refill", "opening_price", "thresholds", "links"
# A table that the author declared. Its levels are changes in per cent.
OWN_TABLE = "own table"
# A refill may be multiplied or divided by the first of these, and a threshold by the second.
_REFILL_REACH, _THRESHOLD_REACH = 4, 2
# A refill or threshold above this stands for "no limit", and is left alone. No link changes by more.
_LARGEST_FIGURE = 500
_MOST_FIGURES_SAID = 4
_LINK_TABLE, _LINK_RULE = "link_adjustment", "adjusted-links"

# A table's figures, by player count and then by case.
Cells = dict[int, dict[Case, int]]
Levels = tuple[int, ...]


@dataclass
class Parameter:
    """One thing that the search may change. Its `subject` is a fuel, a region or a threshold's name.

    `amounts` has how large a change each level is, on a scale where doubling a figure is about 0.7. For a table,
    `cells` gives its figures at a level, in the cases of `grid`.
    """

    kind: str
    subject: str
    amounts: dict[int, float]
    grid: TableGrid = field(default_factory=lambda: TableGrid({}))
    cells: Callable[[int], Cells] = lambda level: {}
    ends_game: bool = False

    @property
    def is_a_table(self) -> bool:
        """Whether it is a whole table, and not one fuel's or region's part of one."""
        return self.kind in (THRESHOLD, OWN_TABLE)

    @property
    def name(self) -> str:
        return self.subject if self.is_a_table else f"{self.kind}.{self.subject}"

    def stop_before(self, level: int) -> None:
        """Give up this level, which is not 0, and all beyond it."""
        self.amounts = {other: amount for other, amount in self.amounts.items() if other / level < 1}

    def describe(self, level: int, players: int) -> str:
        if self.kind == LINKS:
            return f"Each link within {self.subject} costs {abs(level)} {'more' if level > 0 else 'less, down to 0'}."
        old, new = self.cells(0)[players], self.cells(level)[players]
        what = f"'{spoken(self.subject)}'" if self.is_a_table else f"the {spoken(self.kind)} of {self.subject}"
        if len(old) > _MOST_FIGURES_SAID:
            totals = f"from {sum(old.values())} to {sum(new.values())}"
            return f"With {players} players, {what} goes {totals}, adding up its {len(old)} figures."
        moves = []
        for case in old:
            if old[case] != new[case]:
                where = self.grid.without("fuel").labels(case) if len(old) > 1 else ()
                moves.append(" in ".join([f"from {old[case]} to {new[case]}", *where]))
        if all(self.cells(0)[count] == old and cells == new for count, cells in self.cells(level).items()):
            return f"{capitalised(what)} goes {in_words(moves)}."
        return f"With {players} players, {what} goes {in_words(moves)}."

    def as_yaml(self, level: int) -> Any:
        """The table at this level: whole rows, for the player counts at which anything changes."""
        old, new = self.cells(0), self.cells(level)
        counts = {count: range(count, count + 1) for count in new}
        changed = {
            (counts[count], *case): size
            for count in new
            if new[count] != old[count]
            for case, size in new[count].items()
        }
        return TableGrid({"players": list(counts.values()), **self.grid.axes}).as_yaml(changed)


def parameters_of(
    ruleset: Ruleset, players: int, keep: Iterable[str] = (), others: Iterable[str] = ()
) -> list[Parameter]:
    """All that can be changed, less what `keep` names: a kind such as `refill`, or just one, such as `refill.FUEL`.

    It may also name the `others`, which are no parameters.
    """
    programs = _programs(ruleset)
    players = len(program_for(ruleset, players).world.contenders)
    found = [
        *_fuel_parameters(programs, players),
        *_threshold_parameters(programs, players),
        *_link_parameters(programs[players]),
    ]
    known, kept = [REFILL, OPENING, THRESHOLD, LINKS, *(parameter.name for parameter in found), *others], list(keep)
    for name in kept:
        if name not in known:
            hint = suggest(name, known, "it changes")
            raise error("unknown-setting", f"'{name}' is not something that balance changes", help=hint)
    return [
        parameter
        for parameter in found
        if parameter.name not in kept and parameter.kind not in kept and len(parameter.amounts) > 1
    ]


def _programs(ruleset: Ruleset) -> dict[int, Program]:
    """By the player count as tables have it, in which an automatic rival counts."""
    programs = (program_for(ruleset, count) for count in ruleset.player_counts)
    return {len(program.world.contenders): program for program in programs}


def own_table_parameter(ruleset: Ruleset, table: str) -> Parameter:
    grid, cells = _read_table(_programs(ruleset), table)

    def scaled(level: int) -> Cells:
        factor = 1 + level / 100
        return {count: {case: round(size * factor) for case, size in own.items()} for count, own in cells.items()}

    return Parameter(OWN_TABLE, table, {}, grid, scaled)


def _read_table(programs: Mapping[int, Program], table: str, fuel: str | None = None) -> tuple[TableGrid, Cells]:
    """A table's figures at every player count, or only those of one fuel, which is then the grid's last axis."""
    lookups = {count: program.lookups[table] for count, program in programs.items() if table in program.lookups}
    dimensions = dict.fromkeys(dimension for lookup in lookups.values() for dimension in lookup.dimensions)
    grid = TableGrid.over(list(lookups.values()), dimensions)
    if fuel:
        grid = TableGrid({**grid.without("fuel").axes, "fuel": [fuel]})
    cells: Cells = {count: {} for count in programs}
    for count, lookup in lookups.items():
        cells[count] = {case: figure.value for case, figure in grid.read(lookup).items() if figure.value is not None}
    return grid, cells


def _fuel_parameters(programs: Mapping[int, Program], players: int) -> Iterator[Parameter]:
    world = programs[players].world
    for fuel, name in world.names["fuel"].items():
        tracks = [track for track in world.tracks if track.fuel == fuel and not track.is_pool]
        if prices := sorted({price for track in tracks for price in track.prices}):
            # A fuel that never returns, or starts with an empty track, is taken to be meant so, and has no levels.
            grid, refills = _read_table(programs, REFILL, name)
            amounts = _multiples(sum(refills[players].values()), _REFILL_REACH)
            yield Parameter(REFILL, name, amounts, grid, partial(_scaled, refills, players))
            grid, openings = _read_table(programs, OPENING, name)
            places = [_place(prices, price) for price in openings[players].values()]
            levels = range(-min(places), len(prices) - max(places)) if places else range(0)
            amounts = {level: level / len(prices) for level in levels}
            yield Parameter(OPENING, name, amounts, grid, partial(_moved, openings, prices))


def _multiples(size: int, reach: int) -> dict[int, float]:
    """The amount of each level that takes a figure up or down by at most a factor of `reach`."""
    if not 0 < size <= _LARGEST_FIGURE:
        return {}
    return {other - size: math.log(other / size) for other in range(math.ceil(size / reach), size * reach + 1)}


def _place(prices: Sequence[int], price: int) -> int:
    return min(bisect.bisect_left(prices, price), len(prices) - 1)


def _moved(cells: Cells, prices: Sequence[int], level: int) -> Cells:
    def moved(price: int) -> int:
        return prices[min(max(_place(prices, price) + level, 0), len(prices) - 1)] if level else price

    return {players: {case: moved(price) for case, price in own.items()} for players, own in cells.items()}


def _scaled(cells: Cells, players: int, level: int) -> Cells:
    """`level` more tokens in all for these players, and others in proportion, never falling as players are added."""
    if not level:
        return cells
    factor = 1 + level / sum(cells[players].values())
    scaled = {count: _apportioned(own, round(sum(own.values()) * factor)) for count, own in cells.items()}
    upwards = [count for count in cells if count >= players]
    downwards = [count for count in reversed(cells) if count <= players]
    for counts, bound in ((upwards, max), (downwards, min)):
        for nearer, further in itertools.pairwise(counts):
            for case in scaled[nearer].keys() & scaled[further].keys():
                scaled[further][case] = bound(scaled[further][case], scaled[nearer][case])
    return scaled


def _apportioned(weights: Mapping[Case, int], total: int) -> dict[Case, int]:
    """Share out the total by Sainte-Laguë's method, under which no share falls when the total rises."""
    shares = dict.fromkeys(weights, 0)
    for _ in range(total):
        shares[max(shares, key=lambda case: weights[case] / (shares[case] + 0.5))] += 1
    return shares


def _threshold_parameters(programs: Mapping[int, Program], players: int) -> Iterator[Parameter]:
    tables = programs[players].merged.tables
    steps = {name: table.reachable_in_step for name, table in tables.items() if table.reachable_in_step}
    for name, step in steps.items():
        grid, cells = _read_table(programs, name)
        if amounts := _multiples(min(cells[players].values(), default=0), _THRESHOLD_REACH):
            yield Parameter(THRESHOLD, name, amounts, grid, partial(_shifted, cells), step == max(steps.values()))


def _shifted(cells: Cells, level: int) -> Cells:
    return {players: {case: max(size + level, 1) for case, size in own.items()} for players, own in cells.items()}


def _link_parameters(program: Program) -> Iterator[Parameter]:
    game_map = program.merged.game_map
    region_of = {city.name: city.region for city in game_map.cities}
    usual = max(fmean([link.cost for link in game_map.links] or [0]), 4)
    for region in game_map.regions:
        if costs := [link.cost for link in game_map.links if region_of[link.a] == region_of[link.b] == region.name]:
            levels = range(-min(round(fmean(costs)), _LARGEST_FIGURE), min(round(2 * usual), _LARGEST_FIGURE) + 1)
            yield Parameter(LINKS, region.name, {level: level / usual for level in levels})


def layer_of(ruleset: Ruleset, players: int, parameters: Sequence[Parameter], levels: Levels) -> dict[str, Any]:
    """The keys of a ruleset file that sets the parameters so. It has only the figures that change."""
    tables: dict[str, Any] = {}
    links = {}
    for parameter, level in zip(parameters, levels, strict=True):
        if level and parameter.kind == LINKS:
            links[parameter.subject] = level
        elif level and parameter.is_a_table:
            tables[parameter.subject] = parameter.as_yaml(level)
        elif level:
            tables.setdefault(parameter.kind, {})[parameter.subject] = parameter.as_yaml(level)
    layer: dict[str, Any] = {}
    parts = [setting_layer(ruleset, name, values) for name, values in tables.items()]
    if links:
        parts.append(_link_layer(ruleset, players, links))
    for part in parts:
        for key, value in part.items():
            layer[key] = layer.get(key, {}) | value if key == "tables" else value
    return layer


def _link_layer(ruleset: Ruleset, players: int, changes: Mapping[str, int]) -> dict[str, Any]:
    program = program_for(ruleset, players)
    taken = {*program.values, *program.merged.tables, *(rule.name for rule in program.merged.rules)}
    # The ruleset may have been balanced before.
    table, rule, number = _LINK_TABLE, _LINK_RULE, 1
    while table in taken or rule in taken:
        number += 1
        table, rule = f"{_LINK_TABLE}_{number}", f"{_LINK_RULE}-{number}"
    values = {region.name: changes.get(region.name, 0) for region in program.merged.game_map.regions}
    where = "inherited != none and origin.region == destination.region"
    ways = (f"{abs(level)} {'more' if level > 0 else 'less'} within {region}" for region, level in changes.items())
    floor = " No link costs less than 0." if min(changes.values()) < 0 else ""
    return {
        "tables": {table: {"says": "What is added to each link within a region.", "by": ["region"], "values": values}},
        "rules": {
            rule: {
                "says": f"Each link costs {', and '.join(ways)}.{floor}",
                "rule": f"link_cost = inherited + {table}(origin.region) when {where}\n",
            }
        },
    }
