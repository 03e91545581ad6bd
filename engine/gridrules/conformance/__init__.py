"""Scenarios, invariants, coverage and mutation."""
