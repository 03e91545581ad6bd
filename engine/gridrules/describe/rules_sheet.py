"""The rules sheet: what a variant changes, in words for the people at the table, and its refill cards."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, groupby

from gridrules.describe.differences import RULE_ORDER, ItemDifference, RulesetComparison
from gridrules.describe.item_text import (
    Case,
    grid,
    label,
    piece_name,
    plain_words,
    players_text,
    printed_name,
    slot_words,
    without_empty_columns,
    words,
)
from gridrules.describe.items import Description, Item, Key, describe, overriding, programs_of
from gridrules.describe.layer_text import CERTAINTY, byline, full_name, layer_about, layer_facts, layer_name
from gridrules.describe.new_names import NewName, new_names, under_new_names
from gridrules.describe.set_up import set_up_names
from gridrules.documents.blocks import Block, Bullets, Cards, Heading, Paragraph, Strong, Table
from gridrules.game.inspection import stack_of
from gridrules.game.ruleset import Ruleset
from gridrules.ruleset.sections import Trait, keys_with, without_wording
from gridrules.source.diagnostics import RulesetError
from gridrules.source.wording import capitalised, counted, in_words, spoken

_REFILL = "refill"
CARD_NAMES = ("name", "number", "label")
_BOARD = tuple(dict.fromkeys(["map", *keys_with(Trait.BOARD), "map_regions", "map_cities", "map_links"]))
_PLAIN_PIECES = {"piles": "A pile of cards.", "cards": "A card.", "owners": "An owner that is no player."}
Line = Sequence[str]


def boxed_layers(ruleset: Ruleset) -> int:
    """How many of its first layers are the game as it is sold."""
    return sum(layer.is_base_or_edition for layer in stack_of(ruleset).chain)


def rules_sheet(ruleset: Ruleset, players: int | None = None, *, for_kit: bool = False) -> list[Block]:
    """What a ruleset changes in the one that it extends.

    `for_kit` tells what it changes in the boxed edition, and leaves out what the kit's other pages hold.
    """
    programs = programs_of(ruleset, players)
    variant = ruleset, programs
    chain = stack_of(ruleset).chain
    for length in range(boxed_layers(ruleset) if for_kit else max(len(chain) - 1, 1), 0, -1):
        try:
            parent = Ruleset(replace(stack_of(ruleset), chain=chain[:length], added_modules=[]))
            names = new_names(programs_of(parent, partial=True), programs)
            parent = under_new_names(parent, names)
            old, new = describe((parent, programs_of(parent, partial=True)), variant)
        except RulesetError:
            continue  # a parent that cannot stand alone is part of the variant
        (alone,) = describe(variant)
        return list(_RulesSheet(RulesetComparison(old, new, new.counts), alone, names, for_kit).blocks())
    raise AssertionError("the base always stands alone")


def refill_tables(description: Description, count: int) -> Iterator[Table]:
    """A row for each fuel track, and a column for each step."""
    program = description.programs[count]
    world, lookup = program.world, program.lookups[_REFILL]
    tracks = [track for track in world.tracks if not track.is_pool and track.prices]
    steps, stretches = range(1, world.steps + 1), lookup.spans("round")
    rows = []
    for track in tracks:
        name = [spoken(world.names["fuel"][track.fuel])]
        if len({other.source for other in tracks}) > 1:
            name.insert(0, spoken(world.names["source"][track.source]))
        for rounds in stretches:
            at = {"fuel": track.fuel, "source": track.source, "round": rounds.start}
            figures = (lookup.figure_at(at | {"step": step}) for step in steps)
            title = [*name, lookup.label("round", rounds)] if len(stretches) > 1 else name
            rows.append([", ".join(title), *(str(figure.value) if figure else "" for figure in figures)])
    if rows:
        headers = ["Step", *map(str, steps)] if len(steps) > 1 else ["", "Tokens"]
        yield Table(headers, rows, f"{description.ruleset.name}, {players_text([count])}")


def _title(name: str) -> Strong:
    return Strong(printed_name(name) + ".")


def _plant_name(plant: Item) -> str:
    facts = plant.value
    printed = facts.get("label", facts.get("number", plant.name))
    return f"{facts['name']} ({printed})" if "name" in facts else str(printed)


def _card_names(*sides: Description) -> dict[str, str]:
    """What is printed on each card whose id is a name, which no player ever sees."""
    return {
        card.id: str(card) if card.number is not None else card.name or printed_name(card.id)
        for side in sides
        for program in side.programs.values()
        for card in program.world.cards.values()
        if isinstance(card.id, str)
    }


def _figures(item: Item) -> str:
    """An item's value in words, less what `_plant_name` gives."""
    if item.section == "plants":
        item = replace(item, value={spoken(key): fact for key, fact in item.value.items() if key not in CARD_NAMES})
    return spoken(words(item))


def _is_only_painted(change: ItemDifference) -> bool:
    """Whether a region differs in nothing but its colour, which the board shows."""
    if change.item.section != "map_regions":
        return False
    old = without_wording(change.a.value if change.a else {})
    new = without_wording(change.b.value if change.b else {})
    return bool(old == new)


def _market_names(sides: Iterable[Mapping[Key, Item]]) -> set[str]:
    return {key.name for items in sides for key in items if key.section == "fuel_markets"}


class _RulesSheet:
    """Words a comparison for players. `alone` is the variant with its tables cut only where they themselves vary."""

    def __init__(self, comparison: RulesetComparison, alone: Description, names: list[NewName], for_kit: bool) -> None:
        self._comparison, self._alone, self._ruleset = comparison, alone, alone.ruleset
        self._new_names, self._for_kit = names, for_kit
        programs = [*comparison.a.programs.values(), *comparison.b.programs.values()]
        self._set_up_rules, self._set_up_figures = set_up_names(programs)
        self._lookups = {name: lookup for program in programs for name, lookup in program.lookups.items()}
        self._card_names = _card_names(comparison.a, comparison.b)
        self._plumbing = {
            (rule.name, rule.text) for program in programs for rule in program.merged.rules if rule.plumbing
        }

    def blocks(self) -> Iterator[Block]:
        stack, comparison = stack_of(self._ruleset), self._comparison
        yield Heading("Rules" if self._for_kit else self._ruleset.name, 1)
        if not self._for_kit and byline(stack.chain[-1]):
            yield Paragraph(byline(stack.chain[-1]))
        for layer in stack.added_modules if self._for_kit else (stack.chain[-1], *stack.added_modules):
            if layer_about(layer):
                yield Paragraph(layer_about(layer))
        changes = ", with the changes below" if comparison.differences or self._new_names else "; nothing is changed"
        parent = full_name(comparison.a.ruleset)
        yield Paragraph(f"For {players_text(comparison.counts)}. Play by the rules of {parent}{changes}.")
        sections: list[tuple[str, list[Line], list[Table]]] = [
            ("New names", list(self._names()), []),
            (
                "Set-up",
                [*self._stages(), *self._rules(in_force=True, set_up=True), *self._settings(set_up=True)],
                list(self._tables(set_up=True)),
            ),
            ("New and changed rules", list(self._rules(in_force=True)), []),
            ("Actions", list(self._actions()), []),
            ("Rules that do not apply", list(self._rules(in_force=False)), []),
            ("Figures", list(self._settings(set_up=False)), list(self._tables(set_up=False))),
            ("The round", list(self._round()), []),
            ("The board", [*self._board(), *self._mountains()], []),
            ("Fuel", list(self._markets()), self._changes("Fuel", self._fuel_changes())),
            ("Plants", list(self._printed_plants()), self._changes("Plant", comparison.section("plants"))),
            ("Other pieces", list(self._pieces()), []),
            ("Sources", list(self._sources()), []),
        ]
        for title, lines, tables in sections:
            if lines or tables:
                yield Heading(title)
            if lines:
                yield Bullets(lines)
            yield from tables
        yield from self._refill_cards()

    def _when(self, difference: ItemDifference) -> list[str]:
        return [] if difference.players == self._comparison.counts else [f"({players_text(difference.players)})"]

    def _names(self) -> Iterator[Line]:
        for kind, old, new in self._new_names:
            yield [Strong(f"{capitalised(spoken(new))}:"), f"the {kind} that a rule or a card may call {spoken(old)}."]

    def _rules(self, in_force: bool, set_up: bool = False) -> Iterator[Line]:
        for change in self._comparison.section("rules"):
            if (change.item.name in self._set_up_rules and in_force) != set_up or self._is_plumbing(change.item):
                continue
            if change.item.name != RULE_ORDER and bool(change.b) == in_force:
                replaced = (
                    [f"(This replaces: {change.a.says})"]
                    if change.a and change.b and change.a.says != change.b.says
                    else []
                )
                yield [_title(change.item.name), *self._when(change), change.item.says, *replaced]

    def _is_plumbing(self, rule: Item) -> bool:
        return rule.name != RULE_ORDER and (rule.name, rule.value) in self._plumbing

    def _stages(self) -> Iterator[Line]:
        for change in self._comparison.section("round"):
            if change.item.name in ("deal", "setup"):
                title = "Order of the deal:" if change.item.name == "deal" else "After the deal:"
                yield [Strong(title), *self._when(change), f"{spoken(words(change.b))}."]

    def _actions(self) -> Iterator[Line]:
        for change in self._comparison.section("actions"):
            line = [_title(change.item.name), *self._when(change)]
            if not change.b:
                yield [*line, "Not used."]
                continue
            phases = in_words(map(spoken, change.b.value.get("during", ())), joiner="or")
            limit = f", at most {change.b.value['limit']}" if "limit" in change.b.value else ""
            yield [*line, change.b.says, f"(On your turn in the {phases} phase{limit}.)"]

    def _changed_settings(self, set_up: bool) -> Iterable[list[ItemDifference]]:
        by_name: dict[str, list[ItemDifference]] = {}
        for change in self._comparison.section("settings"):
            is_told_by_a_rule = change.b and not change.a and self._lookups[change.item.name].table.is_quoted
            if change.b and not is_told_by_a_rule and (change.item.name in self._set_up_figures) == set_up:
                by_name.setdefault(change.item.name, []).append(change)
        return by_name.values()

    def _value(self, item: Item | None) -> str:
        """The value of a setting or a table's cell, with cards as they are printed."""
        if item and self._lookups[item.name].table.type.name == "plant":
            item = replace(item, value=[self._card_names.get(card, card) for card in item.value])
        return spoken(words(item))

    def _settings(self, set_up: bool) -> Iterator[Line]:
        for change, *others in self._changed_settings(set_up):
            if not others and change.players == self._comparison.counts:
                usually = [f"(instead of {self._value(change.a)})"] if change.a else []
                says = change.item.says.removesuffix(".")
                yield [f"{says}:", Strong(self._value(change.b)), *usually]

    def _tables(self, set_up: bool) -> Iterator[Table]:
        for change, *_ in self._changed_settings(set_up):
            if change.players != self._comparison.counts:
                yield self._by_players(change.item)
        for table, _ in self._comparison.tables():
            if table.name != _REFILL and (table.name in self._set_up_figures) == set_up:
                yield from self._table(table)

    def _by_players(self, setting: Item) -> Table:
        """A setting at every player count, whether it changed there or not."""

        def values(count: int) -> tuple[str, str]:
            old, new = self._comparison.pair(setting.key, count)
            return self._value(old) if old else "", self._value(new)

        headers, now, before = [""], ["In this game"], ["Instead of"]
        for (old, new), counts in groupby(self._comparison.counts, values):
            headers.append(players_text(list(counts)))
            now.append(new if new == old else Strong(new))
            before.append("" if new == old else old)
        return Table(headers, [now, before] if any(before[1:]) else [now], setting.says)

    def _table(self, table: Item) -> Iterator[Table]:
        """The whole of a table that differs, so that nobody has to look in two places."""
        comparison = self._comparison

        def cases_in(items: Mapping[Key, Item]) -> list[Case]:
            return [key.case for key in items if key.section == table.section and key.name == table.name]

        cases = list(dict.fromkeys(case for sides in comparison.sides.values() for case in cases_in(sides.b)))
        inherited = any(cases_in(sides.a) for sides in comparison.sides.values())

        def cell(case: Case, count: int) -> str:
            old, new = comparison.pair(table.key._replace(case=case), count)
            return Strong(self._value(new)) if inherited and new and words(old) != words(new) else self._value(new)

        if cases:
            caption = f"{table.says} Changes are in bold." if inherited else table.says
            names = self._card_names if "plant" in self._lookups[table.name].dimensions else {}
            shown_as = {key: spoken(key) for case in cases for key in case} | names
            yield from grid(caption, cases, comparison.counts, cell, shown_as=shown_as)

    def _round(self) -> Iterator[Line]:
        for change in self._comparison.section("round"):
            when, now = self._when(change), words(change.b)
            if change.item.name == "round":
                yield [Strong("Order of phases:"), *when, f"{spoken(now)}."]
            elif change.item.name == "steps":
                yield [Strong("Steps in the game:"), *when, f"{now} (instead of {words(change.a)})."]
        for change in self._comparison.section("phases"):
            if change.b and change.b.value.get("kind") == "turns":
                how = change.b.says or "The players take its actions in player order, until all have passed."
                yield [_title(f"{change.item.name} phase"), *self._when(change), how]

    def _board(self) -> Iterator[Line]:
        for change in chain.from_iterable(map(self._comparison.section, _BOARD)):
            if _is_only_painted(change):
                continue
            item, when = change.item, self._when(change)
            name = _title(item.name) if item.section in ("city_groups", "routes") else Strong(f"{label(item)}:")
            if not change.b:
                yield [name, *when, "not on this map." if item.section.startswith("map") else "no longer special."]
            elif item.section == "map":
                yield [Strong("Map:"), *when, words(item) + "."]
            elif item.section == "slots":
                yield [Strong("House slots in a city:"), *when, f"{words(item)}."]
            elif item.section == "city_groups":
                slots = [f"House slots: {slot_words(item.value['slots'])}."] if "slots" in item.value else []
                says = item.says or f"{spoken(item.name)}."
                yield [Strong(f"{plain_words(item.value['cities'])}:"), *when, says, *slots]
            elif item.section == "map_links" and isinstance(item.value, int):
                yield [name, *when, f"costs {words(item)}" + (f" (instead of {words(change.a)})." if change.a else ".")]
            else:
                yield [name, *when, spoken(words(item)).replace(": ", " ").removesuffix(".") + "."]
        if any(change.item.says for change in self._comparison.section("map")):
            yield from self._marked_places()

    def _marked_places(self) -> Iterator[Line]:
        """The cities, regions and links that a new map singles out."""
        marked: dict[str, list[str]] = {}
        for item, _ in self._alone.gathered():
            if item.section in ("map_regions", "map_cities", "map_links") and isinstance(item.value, dict):
                for mark, value in item.value.items():
                    if value is True:
                        marked.setdefault(mark, []).append(label(item))
        return ([Strong(f"Marked {spoken(mark)}:"), f"{plain_words(names)}."] for mark, names in marked.items())

    def _mountains(self) -> Iterator[Line]:
        maps = (program.merged.game_map for program in self._alone.programs.values())
        if self._comparison.section("map") and any(ridge.cost for map_ in maps for ridge in map_.drawing.ridges):
            yield [Strong("Mountains:"), "a link's printed cost already includes them."]

    def _printed_plants(self) -> Iterator[Line]:
        """How the kit's plants and the boxed ones become one set."""
        changes = self._comparison.section("plants") if self._for_kit else []
        boxed = dict.fromkeys(" ".join([_plant_name(change.a), *self._when(change)]) for change in changes if change.a)
        if boxed:
            yield [Strong("Leave these boxed plants in the box:"), f"{', '.join(boxed)}."]
        if any(change.b for change in changes):
            yield [
                Strong("Add the printed plants"),
                "to the boxed ones before the set-up. Put them all in sleeves, so that their backs look alike.",
            ]

    def _markets(self) -> Iterator[Line]:
        by_count = self._comparison.sides.values()
        old, new = _market_names(sides.a for sides in by_count), _market_names(sides.b for sides in by_count)
        for name, change in {change.item.name: change for change in self._comparison.section("fuel_markets")}.items():
            if name not in new:
                yield [Strong("Not used:"), change.item.says or name]
            elif name not in old and change.item.says:
                yield [_title(name), *self._when(change), change.item.says]

    def _fuel_changes(self) -> list[ItemDifference]:
        """The changed fuels and tracks, less those of a market that is gone, and what only a record needs."""
        by_count = self._comparison.sides.values()
        usual, markets = _market_names(sides.a for sides in by_count), _market_names(sides.b for sides in by_count)

        def track(item: Item | None) -> Item | None:
            if item is None:
                return None
            name = f"{item.case[0]} {'track' if 'spaces' in item.value else 'for sale'}"
            # Players know no name for the market of a game that has only one.
            if len(markets) > 1 and usual != {item.name}:
                name += f" ({spoken(item.name)})"
            value = {key: fact for key, fact in item.value.items() if key != "via"}
            return replace(item, name=name, case=(), value=value)

        tracks = (change for change in self._comparison.section("fuel_markets") if change.item.name in markets)
        return self._comparison.section("fuels") + [
            replace(change, a=track(change.a), b=track(change.b)) for change in tracks
        ]

    def _changes(self, what: str, changes: list[ItemDifference]) -> list[Table]:
        rows = []
        for change in changes:
            now, before = _figures(change.b) if change.b else "not used", _figures(change.a) if change.a else ""
            name = capitalised(spoken(label(change.item)))
            says = ""
            if change.item.section == "plants":
                name, says = _plant_name(change.item), change.b.says if change.b else ""
            rows.append([name, "".join(self._when(change)), now, before, says])
        return [without_empty_columns([what, "", "In this game", "Instead of", "Note"], rows)] if rows else []

    def _pieces(self) -> Iterator[Line]:
        for change in self._comparison.section(*keys_with(Trait.PIECE)):
            says = (
                (change.item.says or _PLAIN_PIECES.get(change.item.section) or words(change.b))
                if change.b
                else "Not used."
            )
            facts = change.b.value if change.b else {}
            notes = [counted(facts["copies"], "card")] if "copies" in facts else []
            if change.item.section == "counters" and change.b and change.item.says:
                notes.append(words(change.b))
            if facts.get("hidden"):
                notes.append("kept face down")
            if facts.get("competes"):
                notes.append("it counts as a player, and can win")
            more = [f"({capitalised(', '.join(notes))}.)"] if notes else []
            yield [Strong(f"{piece_name(change.item)}."), *self._when(change), says, *more]

    def _refill_cards(self) -> Iterator[Block]:
        alone = self._alone
        cards = [card for count in alone.counts for card in refill_tables(alone, count)]
        if not cards:
            return
        yield Heading("Refill cards")
        table = next(iter(alone.programs.values())).lookups[_REFILL].table
        rules = dict.fromkeys(
            rule.says
            for program in alone.programs.values()
            for rule in overriding(program, _REFILL)
            if not rule.plumbing
        )
        changes = [change.item for change in self._comparison.section("tables") if change.item.name == _REFILL]
        fuels = dict.fromkeys(fuel for program in alone.programs.values() for fuel in program.world.things["fuel"])
        changed = in_words(spoken(fuel) for fuel in fuels if any(fuel in item.case for item in changes))
        whose = f" for {changed}" if changed else ""
        news = [f"The usual cards lack these figures{whose}, so use the new ones."] if changes else []
        where = ["They are among the pieces to cut out."] if self._for_kit else []
        yield Paragraph(" ".join([table.says, *rules, *news, *where]))
        if not self._for_kit:
            yield Cards(cards)

    def _sources(self) -> Iterator[Line]:
        stack = stack_of(self._ruleset)
        for layer in (stack.chain[-1], *stack.added_modules):
            whose = f" ({layer_name(layer)})" if stack.added_modules else ""
            yield from ([Strong(f"{CERTAINTY[kind]}{whose}:"), text] for kind, text in layer_facts(layer).items())
