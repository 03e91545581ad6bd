"""Layers of files, merged, checked and compiled into one program per player count."""
