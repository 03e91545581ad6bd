"""One edit in the making: the variant as it stands, and the files as they are to become."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from gridrules.editing.yaml_editing import Data, edited_yaml
from gridrules.game.inspection import program_for, stack_of
from gridrules.game.ruleset import Ruleset
from gridrules.ruleset.layers import Layer, built_in_names
from gridrules.ruleset.merging import Merged, merge
from gridrules.source.located import Location, Map
from gridrules.source.yaml_reader import plain_value
from gridrules.web.common import Refusal
from gridrules.web.workshop.variant_files import Step, VariantFiles


def figures_file(module: str) -> str:
    """The further module that changes a module's figures, since a module lies over the file that includes it."""
    return f"modules/{module}-figures.yaml"


class Variant:
    """A variant that loads, at its usual player count. `own` is the data of its own file."""

    def __init__(self, ruleset: Ruleset, file: str) -> None:
        self.ruleset, self.file = ruleset, file
        self.stack, self.program = stack_of(ruleset), program_for(ruleset)
        self.merged = self.program.merged
        self.own: Map = self.stack.chain[-1].data
        self.own_level = next(part.level for part in self.merged.parts if part.data is self.own)

    @cached_property
    def inherited(self) -> Merged:
        """What it would be without its own file, but for the new names of its fuels."""
        *chain, top = self.stack.chain
        if fuels := self.own.get("renamed", {}).get("fuels"):
            names = Map(self.own.where)
            names["renamed"] = {"fuels": fuels}
            chain.append(replace(top, data=names))
        return merge(replace(self.stack, chain=chain), self.merged.players)

    @cached_property
    def recipes(self) -> list[Layer]:
        """The designer's own modules that its file lists, but for those that only hold a built-in one's figures."""
        named, of_figures = self.own.get("modules", ()), set(map(figures_file, built_in_names("modules")))
        layers = (self.stack.modules[named.at(place)] for place, name in enumerate(named) if name not in of_figures)
        return [layer for layer in layers if not layer.is_built_in]

    def set_above(self, where: Location) -> str:
        """Why a value at this place cannot be changed in the variant's own file; empty if it can."""
        over = (part.layer for part in self.merged.parts if part.level > self.own_level)
        layer = next((layer for layer in over if layer.data.where.file == where.file), None)
        return f"{layer.data.get('name', layer.id)} sets this. Change or remove that under Rules." if layer else ""


class Draft:
    def __init__(self, files: VariantFiles, variant: Variant | None) -> None:
        self.files, self._variant = files, variant
        # What the designer should know of how the edit went.
        self.remarks: list[str] = []
        # Each is given the variant after the edit, and may refuse it.
        self.checks: list[Callable[[Variant], None]] = []
        self._before: dict[str, bytes | None] = {}
        self._after: dict[str, bytes | None] = {}

    @property
    def variant(self) -> Variant:
        if self._variant is None:
            raise Refusal(409, "a file has a mistake in it; mend that first, under Files, or undo the last change")
        return self._variant

    def read(self, name: str) -> bytes | None:
        if name not in self._before:
            self._before[name] = self._after[name] = self.files.read(name)
        return self._after[name]

    def write(self, name: str, content: bytes | None) -> None:
        self.read(name)
        self._after[name] = content

    def create(self, name: str, content: bytes) -> None:
        if self.read(name) is not None:
            raise Refusal(409, f"the folder has a file called {name} already; move it away, or use another folder")
        self.write(name, content)

    def change(self, name: str, change: Callable[[Data], object]) -> None:
        self.write(name, edited_yaml(self.read(name) or b"format: 1\n", str(self.files.path(name)), change))

    def put(self, path: tuple[str, ...], value: Any) -> None:
        """Set one value in the variant's own file."""
        self.change(self.variant.file, lambda data: put_at(data, path, value))

    def step(self, label: str) -> Step:
        changed = [name for name in self._before if self._before[name] != self._after[name]]
        return Step(
            label, {name: self._before[name] for name in changed}, {name: self._after[name] for name in changed}
        )


# In place of a value: the key is to go.
ABSENT: Any = object()


def put_at(data: Any, path: Sequence[Any], value: Any) -> None:
    """Set a value, making the mappings on the way. One that ABSENT leaves empty goes too."""
    key, *rest = path
    if not rest and value is not ABSENT:
        data[key] = value
    elif isinstance(data, list):
        put_at(data[key], rest, value)
    elif not rest:
        data.pop(key, None)
    elif isinstance(data.get(key), list if isinstance(rest[0], int) else dict):
        put_at(data[key], rest, value)
        if not data[key]:
            del data[key]
    elif value is not ABSENT:
        data[key] = {}
        put_at(data[key], rest, value)


def value_at(data: Any, path: tuple[Any, ...]) -> Any:
    for key in path:
        try:
            data = data[key]
        except (LookupError, TypeError):
            return ABSENT
    return data


def typed(text: str) -> Any:
    """What a designer means by the text of a field."""
    text = text.strip()
    return {"yes": True, "no": False, "none": None}.get(text.lower(), plain_value(text))


def whole_number(text: str) -> int:
    """A number of 0 or more, whose thousands may be set apart as people do: 1,000 or 1.000 or 1 000."""
    if not re.fullmatch(r"[0-9]{1,9}|[0-9]{1,3}([,.'\s][0-9]{3}){1,2}", text.strip()):
        raise Refusal(
            422, f"'{text.strip()}' is not a whole number of 0 or more" if text.strip() else "fill in a number"
        )
    return int("".join(filter(str.isdecimal, text)))


def rule_word(text: str) -> str:
    """A name that rules can use: `Natural gas` is natural_gas."""
    word = "_".join(text.lower().split())
    if not word.isidentifier():
        raise Refusal(422, "a name starts with a letter, and has only letters, digits and spaces")
    return word


def typed_list(text: str) -> list[Any]:
    return [plain_value(item.strip()) for item in text.strip(" []").split(",") if item.strip() not in ("", "none")]


def shown(value: Any) -> str:
    """The text of a field; `typed` or `typed_list` reads it back."""
    if isinstance(value, list):
        return ", ".join(map(str, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if value is None:
        return "none"
    return "" if value is ABSENT else str(value)
