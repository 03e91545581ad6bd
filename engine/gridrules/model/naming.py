"""Between the engine's numbers and the names that records and people use."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeVar

from gridrules.language.compiled import Wording
from gridrules.language.types import Type
from gridrules.model.state import State
from gridrules.model.world import BOX
from gridrules.source.diagnostics import hint_for
from gridrules.source.wording import in_words, without_accents

T = TypeVar("T")


class UnknownName(ValueError):
    """A name that nothing has. Its `code`, `names`, `kind` and `suggestion` are those of a Diagnostic about it."""

    code = "unknown-name"

    def __init__(
        self, message: str, help: str = "", names: tuple[str, ...] = (), kind: str = "", suggestion: str | None = None
    ) -> None:
        super().__init__(f"{message}; {help}" if help else message)
        self.message, self.help = message, help
        self.names, self.kind, self.suggestion = names, kind, suggestion


class WrongType(UnknownName):
    """A value of another type than the one that is wanted."""

    code = "wrong-type"


def name_of(s: State, kind: str, thing: Any) -> Any:
    if thing is None or kind in ("number", "bool"):
        return thing
    return s.names[thing] if kind == "player" else s.world.names[kind][thing]


def encode(s: State, kind: Type, value: Any) -> Any:
    """The engine's value as records and programs write it."""
    if kind.is_list and value is not None:
        return [name_of(s, kind.name, item) for item in value]
    return name_of(s, kind.name, value)


def in_plain_words(s: State, kind: Type, value: Any) -> str:
    if value is None or value == ():
        return "none"
    if kind.is_list:
        return in_words([in_plain_words(s, kind.item, item) for item in value])
    if kind.name == "bool":
        return "yes" if value else "no"
    return str(s.world.cards[value] if kind.name == "plant" else name_of(s, kind.name, value))


def worded(s: State, wording: Wording, figures: Sequence[Any] | None) -> str:
    """The text with its figures in words; without them, it shows that something is left out."""
    told = ["\N{HORIZONTAL ELLIPSIS}"] * len(wording.types)
    if figures is not None:
        told = [in_plain_words(s, kind, figure) for kind, figure in zip(wording.types, figures, strict=True)]
    return "".join(part + figure for part, figure in zip(wording.parts, [*told, ""], strict=True))


def _loosely(name: object) -> str:
    text = without_accents(str(name))
    return text.lstrip("0") if text.isdigit() else text


def look_up(things: Mapping[Any, T], kind: str, name: Any) -> T:
    """The thing of that name. Letter case and accents are forgiven where that leaves no doubt."""
    if isinstance(name, str | int) and not isinstance(name, bool):
        if name in things:
            return things[name]
        near = [number for known, number in things.items() if _loosely(known) == _loosely(name)]
        if len(near) == 1:
            return near[0]
    message = f"there is no {kind} called {name!r}"
    if isinstance(name, int):
        raise UnknownName(message, "", (str(name),), kind)
    hint = hint_for(name, things)
    raise UnknownName(message, hint.text, (str(name),), kind, hint.suggestion)


def answers_of(s: State, kind: Type, listed: Iterable[Any]) -> dict[str, Any]:
    """Things to choose from, by the text that chooses each."""
    if kind.name == "bool":
        return {"yes" if answer else "no": answer for answer in listed}
    if kind.name == "number":
        return {str(answer): answer for answer in listed}
    return {str(name_of(s, kind.name, answer)): answer for answer in listed}


def find_answer(s: State, kind: Type, answers: Mapping[str, Any], text: str) -> Any:
    """A plant can also be chosen by its number, a copy of a card by that card's id, and a link from either end."""
    if kind.name == "link":
        listed = set(answers.values())
        answers = {name: link for name, link in s.world.things["link"].items() if link in listed}
    if kind.name == "plant":
        cards, kinds = s.world.cards, s.world.kinds
        answers = {cards[card].label or str(cards[kinds[card]].id): card for card in answers.values()} | dict(answers)
    try:
        return look_up(answers, "answer", text)
    except UnknownName as problem:
        numbers = sorted(answers.values()) if kind.name == "number" else []
        if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
            problem.help = f"choose a number from {numbers[0]} to {numbers[-1]}"
        raise


def plain_value(things: Mapping[str, Mapping[Any, int]], kind: Type, written: Any) -> Any:
    """A value as a file gives it, checked against its type."""
    if written is None and kind.optional:
        return None
    if kind.is_list:
        if not isinstance(written, list):
            raise WrongType(f"expected a {kind}, as in [a, b]")
        return tuple(plain_value(things, kind.item, item) for item in written)
    if kind.name in ("number", "bool"):
        if type(written) is not (int if kind.name == "number" else bool):
            wanted = "a whole number" if kind.name == "number" else "true or false"
            raise WrongType(f"expected {wanted}, but found {'nothing' if written is None else repr(written)}")
        return written
    return look_up(things[kind.name], kind.name, written)


def decode(s: State, kind: Type, written: Any) -> Any:
    """The engine's value for what a record or a program has written. Raises UnknownName."""
    if not kind.is_list:  # the usual cases first, since bots come here for every name
        if type(written) is int and kind.name == "number":
            return written
        if kind.name == "player":
            if written in s.names:
                return s.names.index(written)
        elif type(written) is str and written in s.world.things.get(kind.name, ()):
            return s.world.things[kind.name][written]
    if kind.name == "plant" and s.world.twins:
        if kind.is_list and isinstance(written, list):
            return tuple([decode(s, kind.item, item) for item in written])
        # A number that several plants share means the one that is in the game.
        twins = s.world.twins.get(written, ()) if isinstance(written, int) and not kind.is_list else ()
        if in_game := [plant for plant in twins if plant not in s.piles[BOX]]:
            return in_game[0]
    if kind.name != "player":
        return plain_value(s.world.things, kind, written)
    return plain_value({"player": {name: number for number, name in enumerate(s.names)}}, kind, written)
