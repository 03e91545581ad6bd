"""A whole merged ruleset, for reading."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from gridrules.describe.item_text import TITLES, Case, grid, label, players_text, spans, without_empty_columns, words
from gridrules.describe.items import Description, Item, Version, overriding
from gridrules.describe.layer_text import CERTAINTY, full_name, layer_about, layer_facts, layer_name
from gridrules.describe.link_costs import link_costs, link_costs_page
from gridrules.documents.blocks import Block, Bullets, Heading, Paragraph, Table
from gridrules.game.inspection import program_for, stack_of
from gridrules.ruleset.layers import Layer
from gridrules.sentences.english import read_back
from gridrules.source.diagnostics import error, suggest
from gridrules.source.located import Location
from gridrules.source.yaml_writer import dump_yaml


class Overview:
    """A ruleset as a page or as JSON; with `module`, only what that module brings to it."""

    def __init__(self, description: Description, module: Layer | None = None) -> None:
        self._description, self._module = description, module
        self._top = module or stack_of(description.ruleset).chain[-1]
        self._id = module.id if module else description.ruleset.id
        self._items = [version for version in description.gathered() if not module or module.id in version.item.layers]
        self._layers: dict[Layer, list[int]] = {}
        self._disabled: dict[tuple[str, str, str], list[int]] = {}
        self._incompatible: dict[str, str] = {}
        for count, program in description.programs.items():
            parts = [part for part in program.merged.parts if not module or part.layer.id == module.id]
            for layer in dict.fromkeys(part.layer for part in parts):
                self._layers.setdefault(layer, []).append(count)
            switched_off = {name: part.layer.id for part in parts for name in part.data.get("disable", ())}
            for rule in program.merged.disabled:
                if by := switched_off.get(rule.name) or switched_off.get(rule.group):
                    self._disabled.setdefault((rule.name, rule.says, by), []).append(count)
            for part in parts:
                self._incompatible |= part.data.get("incompatible", {})

    def json(self) -> dict[str, Any]:
        return {
            "ruleset": self._id,
            "name": layer_name(self._top),
            "about": layer_about(self._top),
            "edition": stack_of(self._description.ruleset).edition,
            "players": self._description.counts,
            "layers": [
                {"id": layer.id, "name": layer_name(layer), "file": str(layer.path), "players": counts}
                | {"facts": layer_facts(layer)}
                for layer, counts in self._layers.items()
            ],
            "incompatible": self._incompatible,
            "values": [
                {"section": item.section, "name": item.name, "case": item.case, "players": counts}
                | {"value": item.value, "says": item.says, "layers": item.layers}
                | {"file": item.where.file, "line": item.where.line}
                for item, counts in self._items
            ],
            "disabled": [
                {"name": name, "says": says, "players": counts, "by": layer}
                for (name, says, layer), counts in self._disabled.items()
            ],
            "unused": self._unused_tables(),
            "link_costs": self._link_costs(),
        }

    def _link_costs(self) -> list[dict[str, Any]]:
        return link_costs(self._description) if self._section("map") else []

    def _section(self, name: str) -> list[Version]:
        return [version for version in self._items if version.item.section == name]

    def _when(self, counts: tuple[int, ...] | list[int]) -> str:
        return "" if tuple(counts) == self._description.counts else spans(counts)

    def page(self) -> Iterator[Block]:
        ruleset = self._description.ruleset
        yield Heading(layer_name(self._top) if self._module else full_name(ruleset), 1)
        kind = f"The module {self._id}, as laid over {ruleset.id}" if self._module else self._id
        yield Paragraph(f"{kind}, for {players_text(self._description.counts)}. {layer_about(self._top)}".strip())
        for module, reason in self._incompatible.items():
            yield Paragraph(f"Not with the module {module}: {reason}")
        yield Heading("Layers, and where their facts come from")
        yield Bullets([[self._layer(layer, counts)] for layer, counts in self._layers.items()])
        for section, title in TITLES.items():
            items = self._section(section)
            if items and not section.startswith("map_"):
                yield Heading(title)
                if section == "tables":
                    yield from self._tables(items)
                else:
                    yield self._listing(section, items)
            if section == "rules" and self._disabled:
                yield Heading("Disabled rules")
                rows = [[name, self._when(n), by, says] for (name, says, by), n in self._disabled.items()]
                yield without_empty_columns(["Name", "Players", "Disabled by", "Says"], rows)
        for report in self._link_costs():
            yield from link_costs_page(report, bool(program_for(ruleset, report["players"][0]).merged.game_map.regions))

    def _layer(self, layer: Layer, counts: list[int]) -> str:
        when = f" ({players_text(counts)})" if self._when(counts) else ""
        facts = [f"{CERTAINTY[kind]}: {text}" for kind, text in layer_facts(layer).items()]
        return "\n".join([f"{layer.id}{when}: {layer.data.where._replace(line=0, column=0)}", *facts])

    def _unused_tables(self) -> list[str]:
        """The tables that neither the engine nor a rule in force reads, at any player count."""
        programs = self._description.programs.values()
        read = {name for program in programs for name in program.world.hooks}
        read |= {entry.name for program in programs for entry in program.compiled.mentioned if entry.kind == "value"}
        tables = (item.name for item, _ in self._items if item.section in ("settings", "tables"))
        return [name for name in dict.fromkeys(tables) if name not in read]

    def _meaning(self, item: Item) -> str:
        if item.name in self._unused_tables():
            return f"UNUSED: no rule in force reads it. {item.says}"
        programs = self._description.programs.values()
        rules = dict.fromkeys(rule.name for program in programs for rule in overriding(program, item.name))
        return item.says + (f" Rules can change it: {', '.join(rules)}." if rules else "")

    def _listing(self, section: str, items: list[Version]) -> Table:
        rows, last = [], None
        for item, counts in items:
            value = "" if section == "rules" else words(item)
            says = self._meaning(item) if section == "settings" else item.says
            if section == "rules":
                says += f"\nReads as: {self._reading(item.name, counts[0])}"
            again = last is not None and (last.key, last.says) == (item.key, item.says)
            name, says = ("", "") if again else (label(item), says)
            rows.append([name, self._when(counts), "" if value == says else value, ", ".join(item.layers), says])
            last = item
        return without_empty_columns(["Name", "Players", "Value", "From", "Says"], rows)

    def _reading(self, name: str, players: int) -> str:
        program = self._description.programs[players]
        return next(read_back(program, rule) for rule in program.merged.rules if rule.name == name)

    def _tables(self, items: list[Version]) -> Iterator[Table]:
        tables: dict[str, list[Version]] = {}
        for version in items:
            tables.setdefault(version.item.name, []).append(version)
        for cells in tables.values():
            yield from self._table(cells)

    def _table(self, cells: list[Version]) -> Iterator[Table]:
        found = {(item.case, count): item for item, counts in cells for count in counts}
        counts, table = self._description.counts, cells[0].item

        def layers(case: Case) -> str:
            given = {count: found[case, count].layers[0] for count in counts if (case, count) in found}
            by_layer = {layer: [n for n in given if given[n] == layer] for layer in given.values()}
            return ", ".join(f"{layer} ({spans(n)})" if len(by_layer) > 1 else layer for layer, n in by_layer.items())

        cases = list(dict.fromkeys(item.case for item, _ in cells))
        caption = f"{table.name}: {self._meaning(table)}"
        return grid(caption, cases, counts, lambda case, count: words(found.get((case, count))), layers)

    def rule(self, name: str) -> list[dict[str, Any]]:
        """Each version of a rule, in force or disabled, with the player counts that have it."""
        versions: dict[tuple[Location, bool], dict[str, Any]] = {}
        names = []
        for count, program in self._description.programs.items():
            for rule in (*program.merged.rules, *program.merged.disabled):
                names.append(rule.name)
                if rule.name == name:
                    disabled = rule in program.merged.disabled
                    facts = {"name": name, "says": rule.says, "rule": rule.text, "layer": rule.layer}
                    facts["reads_as"] = read_back(program, rule)
                    place = {"file": rule.where.file, "line": rule.where.line, "disabled": disabled}
                    version = versions.setdefault((rule.where, disabled), {**facts, **place, "players": []})
                    version["players"].append(count)
        if not versions:
            raise error("unknown-rule", f"{self._id} has no rule called '{name}'", help=suggest(name, names, "rules"))
        return list(versions.values())


def replacement_yaml(name: str, says: str, text: str) -> str:
    """A rule as YAML that takes its place when pasted into a later layer."""
    return dump_yaml({"rules": {name: {"replace": True, "says": says, "rule": text.rstrip() + "\n"}}})


def replacement(version: dict[str, Any]) -> str:
    state = "; disabled, until it is replaced" if version["disabled"] else ""
    comment = " ".join(f"# From {version['layer']}, for {players_text(version['players'])}{state}.".split())
    reading = "".join(f"# {sentence}\n" for sentence in version["reads_as"].splitlines())
    return f"{comment}\n{reading}{replacement_yaml(version['name'], version['says'], version['rule'])}"
