"""Lets a notebook draw our objects, which know nothing of drawing."""

from collections.abc import Callable
from typing import Any

# Supplied by the top of the package, which alone may import every layer.
PAINTERS: list[Callable[[Any], str | None]] = []


class Pictured:
    __slots__ = ()

    def _repr_svg_(self) -> str | None:
        return PAINTERS[0](self)
