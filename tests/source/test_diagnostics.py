import json

import pytest
from jsonschema import Draft202012Validator

from gridrules.source import schema
from gridrules.source.allowed_warnings import unsilenced
from gridrules.source.diagnostics import Diagnostic, suggest, unknown_name
from gridrules.source.files import DATA
from gridrules.source.located import Location
from gridrules.source.wording import consecutive_runs
from gridrules.source.yaml_reader import parse_yaml_documents


def parse(text):
    return parse_yaml_documents(text, "f.yaml")[0]


def test_a_diagnostic_quotes_its_line_with_carets():
    where = parse("a: 1\nfuel: cole\n").at("fuel")
    assert str(Diagnostic("unknown-name", "no such fuel", where, suggest("cole", ["oil", "coal"]))) == (
        "f.yaml:2:7: error[unknown-name]: no such fuel\n"
        "    2 | fuel: cole\n"
        "      |       ^^^^\n"
        "   help: did you mean 'coal'?"
    )


def test_a_long_line_is_trimmed_round_the_carets():
    where = parse(f"a: [{'x, ' * 500}here{', y' * 500}]")["a"].at(500)
    _, line, carets = str(Diagnostic("c", "m", where)).splitlines()
    assert len(line) < 120
    assert line.index("here") == carets.index("^^^^")


def test_carets_allow_for_wide_characters():
    assert str(Diagnostic("c", "m", parse("北京: x").at("北京"))).endswith("|       ^")


def test_control_characters_never_reach_the_terminal():
    assert not {"\x1b", "\u202e"} & set(str(Diagnostic("c", "\x1b[2J", parse("a: b\u202e").at("a"))))


def test_a_file_that_was_never_read_is_not_quoted(tmp_path):
    (tmp_path / "diary.txt").write_text("private")
    assert "private" not in str(Diagnostic("c", "m", Location(str(tmp_path / "diary.txt"), 1, 1)))


def test_a_built_in_file_has_a_short_name():
    assert str(Location(str(DATA / "maps" / "usa.yaml"), 3, 1)) == "<built-in>/maps/usa.yaml:3:1"


def test_a_comment_silences_its_own_warning_on_its_own_line_or_the_next():
    data = parse("a: 1  # allow: x, odd\nb: 2\n# allow: odd\nc: 3\nd: 4  # allow: other\n")
    warnings = [Diagnostic("odd", key, data.at(key), severity="warning") for key in data]
    assert [each.message for each in unsilenced([*warnings, Diagnostic("odd", "error", data.at("a"))])] == [
        "b",
        "d",
        "error",
    ]


SCHEMA = {
    "$schema": "https://json-schema.org/draft/2020-12/schema",
    "type": "object",
    "required": ["money"],
    "additionalProperties": False,
    "properties": {
        "money": {"type": "integer", "minimum": 0, "description": "Elektro at the start."},
        "id": {"type": "string", "pattern": "^[a-z]+$"},
        "fuel": {"enum": ["coal", "oil"]},
        "steps": {"type": "object", "propertyNames": {"pattern": "^[0-9]+$"}},
        "either": {"anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "integer"}}]},
        "plants": {"type": "array", "uniqueItems": True},
        "inner": {"$ref": "#"},
    },
}


@pytest.fixture
def validate(tmp_path, monkeypatch):
    (tmp_path / "grammar").mkdir()
    (tmp_path / "grammar" / "sample.schema.json").write_text(json.dumps(SCHEMA))
    monkeypatch.setattr(schema, "DATA", tmp_path)
    return lambda text: schema.validate(parse(text), "sample")


@pytest.mark.parametrize(
    ("text", "code", "column", "words"),
    [
        ("{}", "missing-key", 1, "Elektro at the start."),
        ("mony: 1", "unknown-key", 1, "did you mean 'money'?"),
        ("money: 3.0", "wrong-type", 8, "must be a whole number"),
        ("money: true", "wrong-type", 8, "must be a whole number"),
        ("money: -1", "bad-value", 8, "at least 0"),
        ('{money: 1, id: "abc\\n"}', "bad-value", 16, "'id' cannot be"),
        ("{money: 1, fuel: cole}", "bad-value", 18, "did you mean 'coal'?"),
        ("{money: 1, steps: {two: 1}}", "bad-value", 20, "'two' cannot be a key of 'steps'"),
        ("{money: 1, either: [1, x]}", "wrong-type", 24, "item 2 of 'either'"),
        ("{money: 1, either: 1}", "wrong-type", 20, "text or a list"),
        ("{money: 1, plants: [3, 03]}", "bad-value", 24, "lists 3 twice"),
        ("{money: 1, inner: {money: 1.0}}", "wrong-type", 27, "whole number"),
    ],
)
def test_one_slip_is_one_located_complaint(validate, text, code, column, words):
    (problem,) = validate(text)
    assert (problem.code, problem.where.column) == (code, column)
    assert words in str(problem)


def test_all_complaints_come_in_the_order_of_the_file(validate):
    assert [each.where.line for each in validate("zzz: 1\nfuel: x\nmoney: a\n")] == [1, 2, 3]


@pytest.mark.parametrize("path", sorted(DATA.glob("grammar/*.schema.json")), ids=lambda path: path.name)
def test_our_schemas_are_valid_and_every_reference_is_local(path):
    references = []
    root = json.loads(path.read_bytes(), object_hook=lambda node: references.append(node.get("$ref")) or node)
    Draft202012Validator.check_schema(root)
    for reference in filter(None, references):
        start, *steps = reference.split("/")
        assert start == "#"
        node = root
        for step in steps:
            node = node[step]


def test_an_unknown_name_says_what_it_is_about_in_fields():
    found = unknown_name("fuel", "cole", ["oil", "coal"], Location("f.yaml"))
    assert (found.names, found.kind, found.suggestion) == (("cole",), "fuel", "coal")
    assert found == Diagnostic("unknown-name", "there is no fuel called 'cole'", found.where, "did you mean 'coal'?")


def test_a_run_of_numbers_ends_at_a_gap_or_where_its_key_changes():
    assert consecutive_runs([2, 4, 5, 6]) == [range(2, 3), range(4, 7)]
    assert consecutive_runs([4, 5, 6], key=lambda number: number > 5) == [range(4, 6), range(6, 7)]
