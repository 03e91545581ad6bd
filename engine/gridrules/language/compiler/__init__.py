"""Checks the types of parsed rules, and turns them into Python functions."""
