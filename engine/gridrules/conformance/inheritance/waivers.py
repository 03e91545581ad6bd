"""These live in `accepting`."""

from gridrules.conformance.inheritance.accepting import RETIRED_SCENARIOS, waive_lines

__all__ = ["RETIRED_SCENARIOS", "waive_lines"]
