"""Maps as graphs: loading and checking them, their playing zones and their cheapest paths."""
