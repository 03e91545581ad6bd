"""Spreadsheets, as CSV or Excel, to rows that remember their line."""
