"""Saved games and scenarios as files."""
