"""Plants given as a spreadsheet: one row a plant, and further columns as attributes."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

from gridrules.ruleset.card_list import PLANT_FIELDS
from gridrules.source.diagnostics import Diagnostic, RulesetError, nearest
from gridrules.source.limits import MAX_PROBLEMS
from gridrules.source.located import Location, Map, Seq
from gridrules.source.schema import validate
from gridrules.source.sheets.spreadsheet import NOTE_COLUMNS, SheetRows, cell_value, read_table


def read_plant_sheet(path: Path) -> SheetRows:
    return read_table(path, ["number"], {"plant": "number", "plant number": "number", "fuels": "fuel"}, "plants")


def plants_from_sheet(rows: list[Map], where: Location) -> tuple[Map, Map]:
    """The plants, and a layer that declares the attributes which the further columns give."""
    plants, defaults, mistakes = Map(where), Map(where), list[Diagnostic]()
    for row in rows:
        number = cell_value(row.get("number", ""))
        if type(number) is not int:
            hint = "give each row a plant's number, or start a note with `# `"
            mistakes.append(Diagnostic("wrong-type", "a plant's number must be a whole number", row.at("number"), hint))
        elif str(number) in plants:
            message = f"plant {number} is given twice; the other is on line {plants.key_at(str(number)).line}"
            mistakes.append(Diagnostic("duplicate-key", message, row.where, "keep one of them"))
        else:
            plants.put(str(number), _plant(row, defaults), row.at("number"), row.where)
    if not rows:
        mistakes.append(Diagnostic("bad-value", "this table lists no plants", where, "add a row below the header"))
    for name in defaults:
        if meant := nearest(name, [field for field in PLANT_FIELDS if all(field not in row for row in rows)]):
            message = f"a plant has no '{name}'"
            at, hint = defaults.key_at(name), f"did you mean '{meant}'?"
            mistakes.append(Diagnostic("unknown-key", message, at, hint, names=(name,), kind="plant", suggestion=meant))
    layer = _holding("attributes", _holding("plant", defaults))
    whole = Map(where)
    whole.update(layer, format=1, plants=plants)
    if mistakes := mistakes[:MAX_PROBLEMS] + validate(whole, "ruleset"):
        raise RulesetError(mistakes)
    return plants, layer if defaults else Map(where)


def _plant(row: Map, defaults: Map) -> Map:
    plant = Map(row.where)
    for column, text in row.items():
        name, at = re.sub(r"\W+", "_", column).strip("_"), row.at(column)
        value: Any = cell_value(text)
        if name == "fuel":
            value = Seq(at)
            for fuel in re.split(r"\s*(?:[|/,;+]|\sor\s)\s*", text.lower()):
                value.put(fuel, at)
        if name not in ("number", *NOTE_COLUMNS):
            plant.put(name, value, row.key_at(column), at)
            if name not in (*PLANT_FIELDS, *defaults) and not isinstance(value, float):
                defaults.put(name, type(value)(), row.key_at(column), at)
    return plant


def _holding(key: str, value: Map) -> Map:
    holder = Map(value.where)
    holder.put(key, value, value.where, value.where)
    return holder
