"""Maps as graphs: zones, distances, import and export."""
