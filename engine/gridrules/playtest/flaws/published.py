"""The range of the published boards, by which a figure is judged. `tools/measure_published.py` measures it."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import NamedTuple

from gridrules.source.yaml_reader import read_yaml

RANGES_FILE = Path(__file__).with_name("published.yaml")
# The boards were played by so many.
PLAYERS = 4


class PublishedRange(NamedTuple):
    """The least, the median and the most of the boards. Of a measure with subjects, each board gave its highest."""

    least: float
    usual: float
    most: float


@cache
def published(measure: str) -> PublishedRange:
    return PublishedRange(*read_yaml(RANGES_FILE)[measure])


def with_edge(fair: float, edge: float) -> float:
    """The share that lies this part of the way from a fair one to all."""
    return fair + edge * (1 - fair)


def edge_of(share: float, fair: float) -> float:
    """The reverse of `with_edge`."""
    return (share - fair) / (1 - fair)


def published_wins(measure: str, contenders: int) -> PublishedRange:
    """A range of wins, carried over to another number of players by keeping its edge over a fair share."""
    edges = (edge_of(share, 1 / PLAYERS) for share in published(measure))
    return PublishedRange(*(max(with_edge(1 / contenders, edge), 0) for edge in edges))
