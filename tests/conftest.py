"""What keeps the suite quick: each built-in ruleset is compiled once in a process, and the collector seldom runs."""

import gc
import os
from collections import defaultdict
from functools import lru_cache

import pytest

from gridrules.game import ruleset
from gridrules.ruleset.layers import BUILT_IN, built_in_layer
from gridrules.ruleset.program import compile_program

MANY_CASES = 12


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


def pytest_collection_modifyitems(config, items):
    """With GRIDRULES_SAMPLE=N, a slow test that has many cases runs every Nth."""
    every, cases = int(os.environ.get("GRIDRULES_SAMPLE", 1)), defaultdict(list)
    for item in items:
        if item.get_closest_marker("slow"):
            cases[item.nodeid.partition("[")[0]].append(item)
    many = [each for each in cases.values() if len(each) > MANY_CASES]
    if left_out := {item for each in many for place, item in enumerate(each) if place % every}:
        config.hook.pytest_deselected(items=list(left_out))
        items[:] = [item for item in items if item not in left_out]


@pytest.fixture(scope="session", autouse=True)
def quick_process():
    gc.freeze()
    gc.set_threshold(50_000)  # as the command line does
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ruleset, "compile_program", shared_program)
        yield
