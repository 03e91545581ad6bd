"""The types of the rule language: numbers, truth, the game's things, lists of them, and "or none"."""

from __future__ import annotations

from typing import NamedTuple


class Type(NamedTuple):
    """A list never holds none or another list, so three fields describe every type."""

    name: str
    is_list: bool = False
    optional: bool = False

    def __str__(self) -> str:
        text = f"list of {self.name}" if self.is_list else self.name
        return f"{text} or none" if self.optional and self != NONE else text

    @property
    def item(self) -> Type:
        return Type(self.name)

    @property
    def listed(self) -> Type:
        return Type(self.name, is_list=True)

    @property
    def maybe(self) -> Type:
        return self._replace(optional=True)

    @property
    def definite(self) -> Type:
        return self._replace(optional=False)

    @property
    def empty_value(self) -> str:
        """What a rule can write in place of none, if anything is natural."""
        return "[]" if self.is_list else {"number": "0", "bool": "false"}.get(self.name, "")


NUMBER = Type("number")
BOOL = Type("bool")
NONE = Type("none", optional=True)
# A quoted name, until its context says what kind of thing it names.
QUOTED = Type("quoted name")
EMPTY_LIST = Type("nothing", is_list=True)
# Stands for any one type in the signature of a built-in.
ANY = "T"


def parse_type(text: str) -> Type:
    text = text.strip()
    name = text.removeprefix("list of ").removesuffix(" or none")
    return Type(name, text.startswith("list of "), text.endswith(" or none"))
