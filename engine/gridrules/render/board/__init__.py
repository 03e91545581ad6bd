"""Pictures of a board, drawn from plain data."""

from gridrules.render.board.picture import board_svg
from gridrules.render.board.printing import PAPERS, SUFFIXES, board_bytes
from gridrules.render.board.scene import Heat, Owner, Plant, PlayAids, Pool, Position, Scene, Slot, Space, Track

__all__ = [
    "PAPERS",
    "SUFFIXES",
    "Heat",
    "Owner",
    "Plant",
    "PlayAids",
    "Pool",
    "Position",
    "Scene",
    "Slot",
    "Space",
    "Track",
    "board_bytes",
    "board_svg",
]
