"""An edit changes only the characters that it must."""

import random

import pytest

from gridrules.editing.yaml_editing import edited_yaml
from gridrules.source.diagnostics import RulesetError
from gridrules.source.files import DATA
from gridrules.source.located import plain_copy
from gridrules.source.yaml_reader import parse_yaml_documents
from gridrules.web.workshop.draft import ABSENT, put_at

TEXT = """\
# Top.
format: 1
plants: {03: {powers:   2}}  # odd spacing
rules:
  first:
    says: 'Quoted.'
    rule: |
      income = 1  # in the rule

  # About the second.
  second: {says: B., rule: x}
links:
- [Köln, B, 3]   # a bridge
- [B, C, 4]  # allow: odd-link-cost
"""


@pytest.mark.parametrize(
    ("path", "value", "old", "new"),
    [
        (("plants", "03", "powers"), 5, "   2}}", "   5}}"),
        (("plants", "4", "burns"), 1, "2}}", "2}, 4: {burns: 1}}"),
        (("links", 0, 2), 12, "B, 3]", "B, 12]"),
        (("links",), [["Köln", "B", 3]], "- [B, C, 4]  # allow: odd-link-cost\n", ""),
        (("links",), [["B", "C", 4]], "- [Köln, B, 3]   # a bridge\n", "# a bridge\n"),
        (("rules", "first", "rule"), "a\nb\n", "income = 1  # in the rule\n", "a\n      b\n"),
        (("rules", "first"), ABSENT, TEXT[TEXT.index("  first") : TEXT.index("\n  # About")], ""),
        (("name",), "No: 1", "cost\n", 'cost\nname: "No: 1"\n'),
    ],
)
def test_everything_else_stays_as_it_was_written(path, value, old, new):
    def change(data):
        put_at(data, path, value)

    assert edited_yaml(TEXT.encode(), "f", change).decode() == TEXT.replace(old, new)
    windows = edited_yaml(TEXT.replace("\n", "\r\n").encode("utf-8-sig"), "f", change)
    assert windows == TEXT.replace(old, new).replace("\n", "\r\n").encode("utf-8-sig")


LINES = "a: [\n  [A, B, 1],  # allow: odd-link-cost\n  [B, C, 2]  # a ford\n]\n"


@pytest.mark.parametrize(
    ("text", "value", "expected"),
    [
        (
            LINES,
            [["A", "B", 1], ["B", "C", 2], ["C", "D", 3]],
            LINES.replace("2]  # a ford", "2],  # a ford\n  [C, D, 3],"),
        ),
        (LINES, [["A", "B", 1]], LINES.replace("[B, C, 2]  # a", "# a")),
        ("a: [x,  'y', z]\n", ["x", "y"], "a: [x,  'y']\n"),
        ("a: [x,  'y', z]\n", ["w", "v", "y", "z", "t"], "a: [w, v, 'y', z, t]\n"),
        ("a: [x,  # why\n  y]\n", ["x"], "# why\na: [x]\n"),
        ("a: {x:  1, y:  2}\n", {"w": 1, "y": 2}, "a: {w:  1, y:  2}\n"),
        ("a: {x:  1, y:  2}\n", {"y": 2}, "a: {y:  2}\n"),
        ("a: |  # why\n     one\n       two\n", "one\n  three\n", "a: |  # why\n     one\n       three\n"),
        ("a: 1", 2, "a: 2"),
    ],
)
def test_brackets_and_blocks_keep_their_layout(text, value, expected):
    assert edited_yaml(text.encode(), "f", lambda data: data.update(a=value)).decode() == expected


def test_a_change_that_would_reach_through_an_alias_is_refused():
    with pytest.raises(RulesetError, match="cannot be changed from here"):
        edited_yaml(b"a: &same {x: 1}\nb: *same\n", "f", lambda data: put_at(data, ("b", "x"), 2))


def paths(value, path=()):
    for key, inner in value.items() if isinstance(value, dict) else ():
        yield (*path, key)
        yield from paths(inner, (*path, key))


def test_random_edits_of_real_files_read_back_and_keep_every_comment():
    chance = random.Random(1)
    values = [ABSENT, 7, True, None, "a: b", "x\n  y\n", [], [1, "no"], {}, {"k": {"3 players": [2]}}]
    for path in [DATA / "rulesets/template/ruleset.yaml", *sorted((DATA / "rulesets/recipes").glob("*.yaml"))]:
        content = path.read_bytes()
        comments = [line.strip() for line in content.splitlines() if line.strip().startswith(b"#")]
        data = plain_copy(parse_yaml_documents(content.decode(), "f")[0])
        for _ in range(12):
            place = chance.choice([*list(paths(data))[1:], ("new",)]) + ("more",) * (chance.random() < 0.3)
            value = chance.choice(values)
            put_at(data, place, plain_copy(value))
            content = edited_yaml(content, "f", lambda old: put_at(old, place, plain_copy(value)))  # noqa: B023
            assert parse_yaml_documents(content.decode(), "f") == [data]
        assert [comment for comment in comments if comment not in content] == []
