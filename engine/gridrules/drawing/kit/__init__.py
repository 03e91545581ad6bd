"""The print-and-play kit: rules, cards and board in one PDF."""

from gridrules.drawing.kit.binding import Kit, print_kit

__all__ = ["Kit", "print_kit"]
