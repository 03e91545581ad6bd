"""The language server, driven over the protocol as an editor drives it."""

from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from lsp_client import VARIANT, Editor
from writing import write

from gridrules.source.limits import MAX_FILE_BYTES

SCENARIO = """\
format: 1
ruleset: ../ruleset.yaml
players: [Ann, Bob]
given: {phase: build, turn: Ann}
play:
  - Ann: build Essen
"""


@pytest.fixture(scope="module")
def running():
    editor = Editor()
    yield editor
    editor.close()


@pytest.fixture
def editor(running):
    yield running
    running.close_files()


@pytest.fixture
def file(tmp_path, editor):
    path = write(tmp_path, "Łódź variant/ruleset.yaml", VARIANT)
    assert editor.type(path, VARIANT) == []
    return path


def path_in(uri):
    return Path(url2pathname(urlsplit(uri).path))


def edited(change):
    """The text of each file after a workspace edit. Ours replace whole lines."""
    texts = {}
    for uri, edits in change["changes"].items():
        lines = path_in(uri).read_text(encoding="utf-8").splitlines(keepends=True)
        for edit in reversed(edits):
            lines[edit["range"]["start"]["line"] : edit["range"]["end"]["line"]] = [edit["newText"]]
        texts[path_in(uri).name] = "".join(lines)
    return texts


def test_a_slip_is_marked_as_it_is_typed_and_has_a_quick_fix(editor, file):
    text = VARIANT.replace('city == "Essen"', 'city == "Esen"')
    (problem,) = editor.type(file, text)
    start = text.splitlines()[6].index('"Esen"')
    assert problem["code"] == "unknown-name"
    assert problem["range"] == {"start": {"line": 6, "character": start}, "end": {"line": 6, "character": start + 6}}
    (fix,) = editor.ask_after("codeAction", file, '"Es')
    assert (fix["title"], edited(fix["edit"])) == ("Change it to 'Essen'", {"ruleset.yaml": VARIANT})


def test_columns_are_counted_as_the_editor_counts(editor, file):
    line = "rules: {a: {says: \N{ELECTRIC LIGHT BULB}, rule: income = mony}}"
    (problem,) = editor.type(file, f"format: 1\nextends: recharged/germany\n{line}\n")
    assert problem["range"]["start"] == {"line": 2, "character": line.index("mony") + 1}


@pytest.mark.parametrize(
    ("typed", "offered", "not_offered"),
    [
        ("income = player.", "money", "region"),
        ('income = 1 when player has "K', '"Köln"', "money"),
        ("", "forbid", "money"),
    ],
)
def test_completion_offers_what_fits_in_a_half_written_rule(editor, file, typed, offered, not_offered):
    editor.type(file, f"{VARIANT}      {typed}")
    labels = [item["label"] for item in editor.ask_after("completion", file, f"\n      {typed}")]
    assert offered in labels
    assert not_offered not in labels


def test_there_is_no_completion_outside_a_rule(editor, file):
    assert editor.ask_after("completion", file, "says: A h") == []


def test_hover_explains_a_name(editor, file):
    assert "player.money: number" in editor.ask_after("hover", file, "player.mo")["contents"]["value"]


@pytest.mark.parametrize(("cursor", "name"), [("end_c", "end_cities"), ('"Es', "Essen")])
def test_definition_leads_into_inherited_files(editor, file, cursor, name):
    place = editor.ask_after("definition", file, cursor)
    line = path_in(place["uri"]).read_text(encoding="utf-8").splitlines()[place["range"]["start"]["line"]]
    assert path_in(place["uri"]) != file
    assert line.strip().startswith(f"{name}:")


def test_rename_reaches_files_that_are_not_open_and_writes_none(editor, file):
    scenario = write(file.parent, "scenarios/one.yaml", SCENARIO)
    assert editor.ask_after("prepareRename", file, '"Es')["placeholder"] == "Essen"
    assert edited(editor.ask_after("rename", file, '"Es', newName="Bochum")) == {
        "ruleset.yaml": VARIANT.replace("Essen", "Bochum") + "renamed:\n  cities: {Essen: Bochum}\n",
        "one.yaml": SCENARIO.replace("Essen", "Bochum"),
    }
    assert scenario.read_text() == SCENARIO
    assert "that name is taken" in editor.ask_after("rename", file, '"Es', newName="Kiel")["message"]


def test_a_scenario_is_played_under_the_rules_as_they_are_typed(editor, file):
    text = SCENARIO + "  - expect: {money: {Ann: 35}}\n"
    scenario = write(file.parent, "scenarios/one.yaml", text)
    assert [problem["code"] for problem in editor.type(scenario, text)] == ["mismatch"]
    editor.type(file, VARIANT + "      slot_price = 15\n")
    assert editor.type(scenario, text) == []


def test_a_module_is_checked_with_the_ruleset_that_uses_it(editor, tmp_path):
    write(tmp_path, "ruleset.yaml", "format: 1\nextends: recharged/usa\nmodules: [extra.yaml]\n")
    text = VARIANT.replace("extends: recharged/germany\n", "")
    assert [problem["code"] for problem in editor.type(write(tmp_path, "extra.yaml", text), text)] == ["unknown-name"]


def test_a_file_that_is_not_ours_gets_no_diagnostics(editor, tmp_path):
    assert editor.type(write(tmp_path, "other.yaml", ""), "jobs: [\n") == []


def test_it_survives_half_written_and_huge_files(editor, file):
    halves = [VARIANT[:end] for end in range(1, len(VARIANT), 23)]
    for text in [*halves, "format: 1\n\0\ud800", "format: 1\nrules: " + "[" * 5000]:
        editor.type(file, text)
        for method in ("completion", "hover", "definition", "prepareRename", "codeAction"):
            answer = editor.ask_after(method, file, "")
            assert not (isinstance(answer, dict) and "code" in answer), (text, answer)
    assert [problem["code"] for problem in editor.type(file, VARIANT + "#" * MAX_FILE_BYTES)] == ["too-large"]
    assert editor.type(file, VARIANT) == []
