"""Moves, the phase loop, views and records."""
