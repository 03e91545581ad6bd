"""What the architecture page promises."""

import ast
import re
from collections import Counter
from pathlib import Path

from gridrules.maps.loading import load_map
from gridrules.ruleset.layers import BUILT_IN, built_in_layer, built_in_names

ROOT = Path(__file__).parents[1]
ENGINE = ROOT / "engine"


def engine_nodes():
    for path in ENGINE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            yield path, node


def test_the_engine_names_no_part_of_the_game():
    names = {name for group in ("editions", "boards", "modules") for name in built_in_names(group)}
    names |= {*built_in_layer("base", "base").data["fuels"], "step3", "wien"}
    names -= {"shortage"}  # also an everyday word, which reports use of fuel
    pattern = re.compile(rf"\b({'|'.join(name.replace('-', '.') for name in names)})\b", re.IGNORECASE)
    sources = [path for suffix in ("py", "js", "html") for path in ENGINE.rglob(f"*.{suffix}")]
    found = [f"{path.name}: {word}" for path in sources for word in pattern.findall(path.read_text(encoding="utf-8"))]
    assert found == []


def test_no_text_in_the_engine_is_the_name_of_a_city():
    cities = {city.name for path in (BUILT_IN.parent / "maps").glob("*.yaml") for city in load_map(str(path)).cities}
    assert len(cities) > 500
    texts = [(path.name, node.value) for path, node in engine_nodes() if isinstance(node, ast.Constant)]
    assert [(file, text) for file, text in texts if text in cities] == []


def test_a_class_name_has_one_meaning():
    classes = Counter(node.name.lstrip("_") for _, node in engine_nodes() if isinstance(node, ast.ClassDef))
    assert [name for name, count in classes.items() if count > 1] == []
