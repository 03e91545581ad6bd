"""Pictures and print: a board as SVG, PNG or PDF, drawn from plain data, and the print-and-play kit."""

from gridrules.drawing.board.picture import board_svg
from gridrules.drawing.printing import PAPERS, SUFFIXES, board_bytes
from gridrules.drawing.scene import (
    Heat,
    Owner,
    PlayAids,
    Position,
    PriceSpace,
    Scene,
    ScenePlant,
    ScenePool,
    SceneSlot,
    SceneTrack,
)

__all__ = [
    "PAPERS",
    "SUFFIXES",
    "Heat",
    "Owner",
    "PlayAids",
    "Position",
    "PriceSpace",
    "Scene",
    "ScenePlant",
    "ScenePool",
    "SceneSlot",
    "SceneTrack",
    "board_bytes",
    "board_svg",
]
