"""The seed that chooses generated cases. It is fixed, so that one commit gets one verdict on every machine."""

import os

SEED = int(os.environ.get("GRIDRULES_SEED", "0"))
# So many times the usual number of rulesets are generated.
SCALE = int(os.environ.get("GRIDRULES_SCALE", "1"))


def case_seeds(count):
    """Different values of SEED never share a case."""
    first = SEED * 1_000_000
    return range(first, first + count)
