"""Files to located values: YAML, spreadsheets, schemas, limits and diagnostics."""
