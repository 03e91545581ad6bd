"""What two rulesets do differently."""

from __future__ import annotations

import difflib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, groupby
from typing import Any, NamedTuple

from gridrules.describe.item_text import TITLES, Case, grid, label, players_text, spans, without_empty_columns, words
from gridrules.describe.items import Description, Item, Key
from gridrules.documents.blocks import Block, Heading, Paragraph, Table
from gridrules.game.inspection import stack_of
from gridrules.language.rule_facts import facts

RULE_ORDER = "(order)"


@dataclass(frozen=True)
class ItemDifference:
    """An item as each ruleset has it, at these player counts. At most one of `a` and `b` is None."""

    a: Item | None
    b: Item | None
    players: tuple[int, ...]

    @property
    def item(self) -> Item:
        found = self.b or self.a
        assert found
        return found


class Sides(NamedTuple):
    """The items of both rulesets at one player count."""

    a: Mapping[Key, Item]
    b: Mapping[Key, Item]


class RulesetComparison:
    """`b` against `a` at some of `b`'s player counts. Where `a` lacks one, its nearest stands in."""

    def __init__(self, a: Description, b: Description, counts: Sequence[int]) -> None:
        self.a, self.b, self.counts = a, b, tuple(counts)
        self.sides = {count: self._sides(count) for count in counts}
        found: dict[Key, dict[str, ItemDifference]] = {}
        for count in reversed(self.counts):
            old, new = self.sides[count]
            for key in {**new, **old}:
                pair = old.get(key), new.get(key)
                if self._differ(*pair):
                    versions, values = found.setdefault(key, {}), repr([item and [item.value] for item in pair])
                    earlier = versions.get(values, ItemDifference(*pair, ()))
                    versions[values] = replace(earlier, players=(count, *earlier.players))
        self.differences = [
            difference
            for key in sorted(found, key=lambda key: list(TITLES).index(key.section))
            for difference in sorted(found[key].values(), key=lambda version: version.players)
        ]

    def _nearest(self, count: int) -> int:
        return min(self.a.counts, key=lambda other: abs(other - count))

    def _sides(self, count: int) -> Sides:
        old, new = dict(self.a.items[self._nearest(count)]), dict(self.b.items[count])
        if count not in self.a.counts:
            old = {key: item for key, item in old.items() if not item.by_players}
        if not _share_most_cities(old, new):
            old, new = _with_map_as_a_whole(old, says=""), _with_map_as_a_whole(new, says="another map")
        shared = {key for key in old.keys() & new.keys() if key.section == "rules"}
        old_order, new_order = ([key.name for key in side if key in shared] for side in (old, new))
        for side, names in zip((old, new), _reordered(old_order, new_order), strict=True):
            side[Key("rules", RULE_ORDER)] = Item("rules", RULE_ORDER, (), names, (), says=", ".join(names))
        return Sides(old, new)

    def _differ(self, a: Item | None, b: Item | None) -> bool:
        if a is None or b is None:
            return True
        if a.section == "rules" and a.name != RULE_ORDER and a.value != b.value:
            return facts(a.value).shape != facts(b.value).shape
        return bool(a.value != b.value or (a.section == "map" and a.says != b.says))

    def section(self, *names: str) -> list[ItemDifference]:
        return [difference for difference in self.differences if difference.item.section in names]

    def tables(self) -> Iterator[tuple[Item, list[Case]]]:
        """An item of each table that differs, and the cases that do."""
        by_name: dict[str, list[Item]] = {}
        for difference in self.section("tables"):
            by_name.setdefault(difference.item.name, []).append(difference.item)
        return ((items[0], list(dict.fromkeys(item.case for item in items))) for items in by_name.values())

    def pair(self, key: Key, count: int) -> tuple[Item | None, Item | None]:
        old, new = self.sides[count]
        return old.get(key), new.get(key)


def _share_most_cities(old: Mapping[Key, Item], new: Mapping[Key, Item]) -> bool:
    a, b = ({key for key in side if key.section == "map_cities"} for side in (old, new))
    return 2 * len(a & b) > max(len(a), len(b))


def _with_map_as_a_whole(items: Mapping[Key, Item], says: str) -> dict[Key, Item]:
    """Two unrelated maps differ as wholes; a list of all their cities and links would say no more."""
    return {
        key: replace(item, says=says) if key.section == "map" else item
        for key, item in items.items()
        if not key.section.startswith("map_")
    }


def _reordered(old: list[str], new: list[str]) -> tuple[list[str], list[str]]:
    """The stretch within which two orders of the same rules disagree."""
    places = [place for place, (a, b) in enumerate(zip(old, new, strict=True)) if a != b]
    stretch = slice(places[0], places[-1] + 1) if places else slice(0)
    return old[stretch], new[stretch]


def compare(a: Description, b: Description) -> RulesetComparison:
    """Compare at the player counts that both allow, if there are any."""
    return RulesetComparison(a, b, [count for count in b.counts if count in a.counts] or b.counts)


def comparison_json(comparison: RulesetComparison) -> dict[str, Any]:
    def side(item: Item | None) -> dict[str, Any] | None:
        return {"value": item.value, "says": item.says, "layers": item.layers} if item else None

    a, b = comparison.a, comparison.b
    return {
        "a": {"ruleset": a.ruleset.id, "players": a.counts},
        "b": {"ruleset": b.ruleset.id, "players": b.counts},
        "same": a.counts == b.counts and not comparison.differences,
        "differences": [
            difference.item.key._asdict()
            | {"players": difference.players, "a": side(difference.a), "b": side(difference.b)}
            for difference in comparison.differences
        ],
    }


def comparison_page(comparison: RulesetComparison) -> Iterator[Block]:
    a, b = comparison.a, comparison.b
    for letter, side in (("A", a), ("B", b)):
        modules = "".join(f" + {module.id}" for module in stack_of(side.ruleset).added_modules)
        yield Paragraph(f"{letter} is {side.ruleset.id}{modules}, for {players_text(side.counts)}.")
    if not comparison.differences:
        yield Paragraph(f"They play alike with {players_text(comparison.counts)}.")
    for section, group in groupby(comparison.differences, lambda difference: difference.item.section):
        yield Heading(TITLES[section])
        if section == "tables":
            for table, cases in comparison.tables():
                yield from _table(comparison, table, cases)
        elif section == "rules":
            yield from _rules(comparison, list(group))
        else:
            rows = [
                [label(difference.item), _when(comparison, difference), words(difference.a), words(difference.b)]
                for difference in group
            ]
            yield without_empty_columns(["Name", "Players", "A", "B"], rows)


def _when(comparison: RulesetComparison, difference: ItemDifference) -> str:
    return "" if difference.players == comparison.counts else spans(difference.players)


def _table(comparison: RulesetComparison, table: Item, cases: list[Case]) -> Iterator[Table]:
    holders = [
        letter
        for letter, side in (("A", comparison.a), ("B", comparison.b))
        if any(table.name in program.lookups for program in side.programs.values())
    ]

    def cell(case: Case, count: int) -> str:
        old, new = comparison.pair(table.key._replace(case=case), count)
        return words(old or new) if len(holders) == 1 or words(old) == words(new) else f"{words(old)} -> {words(new)}"

    sides = f"only {holders[0]}" if len(holders) == 1 else "A -> B"
    return grid(f"{table.name} ({sides}): {table.says}", cases, comparison.counts, cell)


def _rules(comparison: RulesetComparison, differences: list[ItemDifference]) -> Iterator[Block]:
    rows: dict[str, list[list[str]]] = {"both": [], "changed": [], "only A": [], "only B": []}
    changes = []
    for difference in differences:
        a, b = difference.a, difference.b
        if a and b and a.name == RULE_ORDER:
            rows["both"].append([a.name, _when(comparison, difference), "both", f"A runs {a.says}. B runs {b.says}."])
            continue
        place = "changed" if a and b else "only A" if a else "only B"
        rows[place].append([difference.item.name, _when(comparison, difference), place, difference.item.says])
        if a and b:
            lines = difflib.unified_diff(a.value.splitlines(), b.value.splitlines(), lineterm="", n=100)
            changes.append("\n".join([f"{a.name} (- A, + B):", *(f"  {line}" for line in list(lines)[3:])]))
    yield without_empty_columns(["Name", "Players", "In", "Says"], list(chain.from_iterable(rows.values())))
    yield from (Paragraph(change + "\n") for change in changes)
