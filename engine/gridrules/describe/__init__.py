"""Rulesets in words: what one holds, how two differ, the printed rules sheet, and the reference."""
