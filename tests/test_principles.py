"""What the architecture page promises."""

import re
from pathlib import Path

from gridrules.ruleset.layers import built_in_layer, built_in_names

ROOT = Path(__file__).parents[1]


def test_the_engine_names_no_part_of_the_game():
    names = {name for group in ("editions", "boards", "modules") for name in built_in_names(group)}
    names |= {*built_in_layer("base", "base").data["fuels"], "step3", "wien"}
    names -= {"shortage"}  # also an everyday word, which reports use of fuel
    pattern = re.compile(rf"\b({'|'.join(name.replace('-', '.') for name in names)})\b", re.IGNORECASE)
    sources = [path for suffix in ("py", "js", "html") for path in (ROOT / "engine").rglob(f"*.{suffix}")]
    found = [f"{path.name}: {word}" for path in sources for word in pattern.findall(path.read_text(encoding="utf-8"))]
    assert found == []
