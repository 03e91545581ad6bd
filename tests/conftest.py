"""What keeps the suite quick: each built-in ruleset is compiled once in a process, and the collector seldom runs."""

import gc
from functools import lru_cache

import pytest
from seed import SEED

from gridrules.game import ruleset
from gridrules.ruleset.layers import BUILT_IN, built_in_layer
from gridrules.ruleset.program import compile_program


class SameRules:
    """Merged rules, equal to any others that were merged from the same built-in files for as many players."""

    def __init__(self, merged):
        self.merged, self.key = merged, (merged.players, id(merged.game_map), *(each.layer for each in merged.parts))

    def __hash__(self):
        return hash(self.key)

    def __eq__(self, other):
        return self.key == other.key


@lru_cache(maxsize=64)
def compiled(rules):
    return compile_program(rules.merged)


def is_as_shipped(layer):
    return layer.path.is_relative_to(BUILT_IN) and layer.group and layer is built_in_layer(layer.group, layer.id)


def shared_program(merged):
    shipped = all(is_as_shipped(part.layer) for part in merged.parts)
    return compiled(SameRules(merged)) if shipped else compile_program(merged)


def pytest_terminal_summary(terminalreporter):
    terminalreporter.write_line(f"Generated cases came from seed {SEED}. To try others, set GRIDRULES_SEED.")


@pytest.fixture(scope="session", autouse=True)
def quick_process():
    gc.freeze()
    gc.set_threshold(50_000)  # as the command line does
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ruleset, "compile_program", shared_program)
        yield
