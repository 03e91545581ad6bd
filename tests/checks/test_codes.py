import ast
import re
from pathlib import Path

import gridrules

PACKAGE = Path(gridrules.__file__).parent
PAGE = Path(__file__).parents[2] / "docs" / "diagnostics.md"
# All that checks, makes or draws a ruleset or a map.
SOURCES = [
    path
    for pattern in (
        "source/**/*.py",
        "language/**/*.py",
        "maps/*.py",
        "mapmaking/**/*.py",
        "ruleset/**/*.py",
        "editing/*.py",
        "conformance/invariants/trial_games.py",
        "game/failures.py",
        "drawing/**/*.py",
    )
    for path in PACKAGE.glob(pattern)
]


def codes_in(path):
    """The first text given to whatever makes a diagnostic, and any text that is stored as a `code`."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        suspects = []
        if isinstance(node, ast.Call) and re.search(r"(error|Diagnostic|warning|report)$", ast.unparse(node.func)):
            suspects = node.args[:2]
        elif isinstance(node, ast.Call) and ast.unparse(node.func) == "unknown_name":
            suspects = node.args[5:]
        elif isinstance(node, ast.keyword) and node.arg == "code":
            suspects = [node.value]
        elif isinstance(node, ast.Assign) and re.match(r"\(?code\b", ast.unparse(node.targets[0])):
            suspects = [node.value.body, node.value.orelse] if isinstance(node.value, ast.IfExp) else [node.value]
        elif isinstance(node, ast.arguments) and node.args and node.args[-1].arg == "code":
            suspects = node.defaults[-1:]
        for each in suspects:
            if isinstance(each, ast.Constant) and re.fullmatch(r"[a-z]+(-[a-z]+)*", str(each.value)):
                yield each.value


def test_the_page_of_diagnostics_lists_each_code_once_and_no_other():
    listed = re.findall(r"^\| `([a-z-]+)` \|", PAGE.read_text("utf-8"), re.MULTILINE)
    assert sorted(listed) == sorted({code for path in SOURCES for code in codes_in(path)})
