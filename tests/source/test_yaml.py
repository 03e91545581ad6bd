import pickle
import unicodedata

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from gridrules.source import limits, yaml_reader
from gridrules.source.diagnostics import RulesetError
from gridrules.source.located import BlockText, Folded, Location
from gridrules.source.yaml_reader import parse_yaml_documents, read_yaml, read_yaml_documents
from gridrules.source.yaml_writer import dump_yaml


@pytest.fixture(params=["CBaseLoader", "BaseLoader"])
def either_parser(request, monkeypatch):
    if not hasattr(yaml, request.param):
        pytest.skip("PyYAML was built without libyaml")
    monkeypatch.setattr(yaml_reader, "_Parser", getattr(yaml, request.param))


def parse(text):
    return parse_yaml_documents(text, "f.yaml")[0]


def refusal(read, source):
    with pytest.raises(RulesetError) as caught:
        read(source)
    return caught.value.diagnostics[0]


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize(
    ("written", "meant"),
    [
        *((text, text) for text in ["no", "NO", "on", "yes", "1_000", "1:30", "0x10", "1e3", "2019-13-45", ".nan"]),
        ("08", 8),
        ("010", 10),
        ("-3", -3),
        ("1.10", 1.1),
        ("'08'", "08"),
        ("true", True),
        ("False", False),
        ("~", None),
        ("", None),
        ("# to do", None),
        ("[03,04]", [3, 4]),
        ("{b: }", {"b": None}),
        ("{1: a, on: b, 08: c, null: d}", {"1": "a", "on": "b", "08": "c", "null": "d"}),
        ("Ko\u0308ln", "Köln"),
        ("Ko\u0308ln " * 99 + ".", "Köln " * 99 + "."),
        ("\t[1,\t2]\t", [1, 2]),
        ("[Frankfurt (Oder)]", ["Frankfurt (Oder)"]),
        ("text # 39 is a comment", "text"),
        ("[&x [1], *x]", [[1], [1]]),
    ],
)
def test_values_mean_what_a_person_would_think(written, meant):
    value = parse(f"a: {written}\n")["a"]
    assert value == meant
    assert isinstance(value, type(meant))


BROKEN = [
    ("", "empty-file", 1),
    ("# only a comment\n", "empty-file", 1),
    ("- a\n", "wrong-type", 1),
    ("a: 1\nb: 2\na: 3\n", "duplicate-key", 3),
    ("2: a\n'2': b\n", "duplicate-key", 2),
    ("Köln: 1\nKo\u0308ln: 2\n", "duplicate-key", 2),
    ("a: 1\nb: " + "9" * 5000, "bad-number", 2),
    ("a: [1,000]", "bad-number", 1),
    ("a: !!bool maybe", "needs-quotes", 1),
    ("a: !!python/object/apply:os.getcwd []", "needs-quotes", 1),
    ("a: {coal:3}", "missing-value", 1),
    ("a: {name: Washington, D.C.}", "missing-value", 1),
    ("a: 1\ncolor: #f00", "needs-quotes", 2),
    ("a:\n  - Essen\n    - Duisburg\n", "bad-indent", 3),
    ("a:\n\xa0\xa0b: 1\n", "bad-character", 2),
    ("a:\xa01\n", "bad-character", 1),
    ("a: 1\nb: \x1b[31m\n", "bad-character", 2),
    ("a:\n\tb: 1\n", "tab-indent", 2),
    ("a: &x {b: 1}\nc:\n  <<: *x\n", "merge-key", 3),
    ("a: plant == #39", "needs-quotes", 1),
    ("a: ! bought", "needs-quotes", 1),
    ("a: !bought", "needs-quotes", 1),
    ("a: >3\n", "needs-quotes", 1),
    ("a: [min(a, b)]", "needs-quotes", 1),
    ("a: &a [*a]", "bad-alias", 1),
    ("a: *b", "bad-alias", 1),
    ("[a]: 1", "bad-key", 1),
    ("a: 1\nb: 'open\nc: 2\n", "yaml-syntax", 2),
    ("a: 1\nb: [1, 2\nc: 2\n", "yaml-syntax", 2),
    ("a: 1\nb 2\nc: 3\n", "yaml-syntax", 2),
    ("a:\n    b: 1\n  c: 2\n", "yaml-syntax", 3),
    ('a: "\\uD800"', "yaml-syntax", 1),
    ("a: " + "[" * 65 + "]" * 65, "too-deep", 1),
    ("a: " + "[" * 30_000, "too-deep", 1),
    (f"a: &a {'[' * 40}{']' * 40}\nb: {'[' * 40}*a{']' * 40}", "too-deep", 2),
    (
        "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 99}]\n" for n in range(9)),
        "too-large",
        4,
    ),
]


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize(("text", "code", "line"), BROKEN, ids=[ascii(case[0][:30]) for case in BROKEN])
def test_what_yaml_would_misread_is_refused_at_its_line(text, code, line):
    problem = refusal(parse, text)
    assert (problem.code, problem.where.line) == (code, line)


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize("rule", ["if x: y", ">= 3", "'a' == x"])
def test_a_rule_that_breaks_yaml_gets_a_hint_about_quoting(rule):
    assert "quotes" in refusal(parse, f"rule: {rule}\n").help


def test_a_duplicate_key_cites_both_lines():
    assert "lines 1 and 3" in refusal(parse, "a: 1\nb: 2\na: 3\n").message


@pytest.mark.usefixtures("either_parser")
def test_keys_values_and_blocks_know_their_places():
    data = parse("name: Köln\nlist: [10, 200]\nrule: |\n\n    if x: # y\n      z\n")
    assert data.key_at("list") == Location("f.yaml", 2, 1, 4)
    assert data.at("name") == Location("f.yaml", 1, 7, 4)
    assert data.at("list") == Location("f.yaml", 2, 7, 9)
    assert data["list"].at(1) == Location("f.yaml", 2, 12, 3)
    assert isinstance(data["rule"], BlockText)
    assert (data["rule"], data["rule"].origin) == ("\nif x: # y\n  z\n", Location("f.yaml", 4, 5))
    assert pickle.loads(pickle.dumps(data))["rule"].origin == data["rule"].origin


@pytest.mark.usefixtures("either_parser")
@pytest.mark.parametrize("text", ["a: >\n  x\n  y\n", "a: >\n  x\n  y", "a: x\n  y\n", "a: 'x\n  y'\n"])
def test_joined_lines_are_marked(text):
    assert isinstance(parse(text)["a"], Folded)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends_read_alike(tmp_path, encoding, line_end):
    path = tmp_path / "f.yaml"
    path.write_bytes(f"a: 1{line_end}b: Köln{line_end}".encode(encoding))
    data = read_yaml(path)
    assert (data, data.at("b").line) == ({"a": 1, "b": "Köln"}, 2)


@pytest.mark.parametrize(
    ("content", "code", "line"),
    [
        ("a: 1\nb: Köln\n".encode("cp1252"), "bad-encoding", 2),
        ("a: 1\n".encode("utf-16-le"), "bad-encoding", 1),
        (b"a: 1\n---\nb: 2\n", "extra-document", 3),
        (b"#" * (limits.MAX_FILE_BYTES + 1), "too-large", 0),
        (b"a: [" + b"1," * limits.MAX_DOCUMENT_VALUES + b"]", "too-large", 1),
        (b"---\n" * (limits.MAX_DOCUMENTS + 5), "too-large", limits.MAX_DOCUMENTS + 2),
    ],
    ids=["cp1252", "utf-16", "two documents", "bytes", "values", "documents"],
)
def test_unusable_files_are_refused(tmp_path, content, code, line):
    (tmp_path / "f.yaml").write_bytes(content)
    problem = refusal(read_yaml, tmp_path / "f.yaml")
    assert (problem.code, problem.where.line) == (code, line)


def test_a_file_may_hold_several_documents(tmp_path):
    (tmp_path / "f.yaml").write_text("---\na: 1\n---\nb: 2\n---\n")
    assert read_yaml_documents(tmp_path / "f.yaml") == [{"a": 1}, {"b": 2}]


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from([*"a1 \n\t:-[]{},#&*!|>'\"?%\\", ": ", "- ", "---\n", "\n  ", "&a ", "*a"])))
def test_any_text_is_read_or_refused_at_a_place(pieces):
    try:
        assert isinstance(parse("".join(pieces)), dict)
    except RulesetError as problem:
        assert str(problem).startswith("f.yaml")


TEXTS = (st.text() | st.text("a1 :#,-()'\n\t\xa0") | st.sampled_from(["No", "08", "<<", "null", "1.5"])).map(
    lambda text: unicodedata.normalize("NFC", text)
)
VALUES = st.recursive(
    TEXTS | st.none() | st.booleans() | st.integers(-(2**64), 2**64) | st.floats(-1e9, 1e9).map(lambda x: round(x, 9)),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.dictionaries(TEXTS, VALUES, max_size=3))
def test_what_is_written_reads_back_unchanged(data):
    assert parse(dump_yaml(data)) == data


def test_a_record_is_written_one_line_a_move():
    record = {
        "players": ["Jörg", "No"],
        "deal": {"market": [3, 4]},
        "play": [{"Bob": "offer 3 1"}, {"expect": {"turn": "Ann", "money": {"Ann": 3}}}],
        "rule": "on x:\n    y\n",
    }
    assert dump_yaml(record).splitlines() == [
        'players: [Jörg, "No"]',
        "deal:",
        "  market: [3, 4]",
        "play:",
        "  - Bob: offer 3 1",
        "  - expect: {turn: Ann, money: {Ann: 3}}",
        "rule: |",
        "  on x:",
        "      y",
    ]
    assert yaml.safe_load(dump_yaml(record)) == record
