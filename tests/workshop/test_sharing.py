"""One file holds a variant, and a stranger's can do no harm."""

import io
import zipfile

import pytest
from click.testing import CliRunner

import gridrules
from gridrules.cli.main import cli
from gridrules.source.diagnostics import RulesetError
from gridrules.source.shared_file import MAX_UNPACKED_BYTES, unpacked
from gridrules.web.common import Refusal
from gridrules.web.workshop.sharing import shared_bytes
from gridrules.web.workshop.starting import unpack
from gridrules.web.workshop.workbench import Workbench

RULESET = "format: 1\nextends: recharged/germany\n"
SCENARIO = "format: 1\nruleset: ../ruleset.yaml\nplayers: [Ann, Bob, Cy]\nplay:\n  - expect: {money: {Ann: 61}}\n"


@pytest.fixture
def shared(bench_with, file, tmp_path):
    bench = bench_with("start_money: 61\n")
    bench.edit("put_link", {"a": "Essen", "b": "Kiel", "cost": "30"})
    (file.parent / "scenarios").mkdir()
    (file.parent / "scenarios" / "rich.yaml").write_text(SCENARIO)
    (file.parent / "diary.yaml").write_text("private: true\n")
    (path := tmp_path / "mine.gridrules").write_bytes(shared_bytes(bench.files, bench.variant))
    return path


def test_a_shared_file_opens_whole_in_the_workshop_and_from_python(shared, file, tmp_path):
    bench = Workbench(tmp_path / "friend")
    bench.apply(lambda draft: unpack(draft, shared.name, shared.read_bytes()))
    assert bench.files.names() == ["map.yaml", "ruleset.yaml", "scenarios/rich.yaml"]
    assert all(bench.files.read(name) == (file.parent / name).read_bytes() for name in bench.files.names())
    assert gridrules.load(shared).name == "House rules"
    (tmp_path / "further.yaml").write_text("format: 1\nextends: mine.gridrules\n")
    assert gridrules.load(tmp_path / "further.yaml").new_game(3, seed=1).players


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("check @", "no errors"),
        ("test @ --games 0 --jobs 1", "1 scenario of its own"),
        ("diff recharged/germany @", "Essen - Kiel"),
        ("show @", "61"),
        ("simulate @ --games 2 --bots simple --jobs 1", "2 games"),
        ("play @ --seed 1", " wins "),
        ("sheet @ -o rules.md", "Wrote"),
        ("render @ -o board.svg", "Wrote"),
    ],
)
def test_the_commands_open_it(shared, monkeypatch, words, said):
    monkeypatch.chdir(shared.parent)
    result = CliRunner().invoke(cli, words.replace("@", shared.name).split())
    assert (result.exit_code, said in result.output) == (0, True), result.output


def archive(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as opened:
        for name, text in ({"ruleset.yaml": RULESET} | files).items():
            opened.writestr(name, text)
    return stream.getvalue()


@pytest.mark.parametrize(
    ("files", "because"),
    [
        ({"../up.yaml": ""}, "does not stay inside"),
        ({"/root.yaml": ""}, "does not stay inside"),
        ({"C:\\drive.yaml": ""}, "does not stay inside"),
        ({"scenarios\\..\\..\\up.yaml": ""}, "does not stay inside"),
        ({"a/" * 2000 + "a.yaml": ""}, "folders at most"),
        ({"a.yaml": RULESET, "a.yaml/b.yaml": RULESET}, "a file and a folder"),
        ({"bot.py": ""}, "may hold only"),
        ({"Ruleset.yaml": RULESET}, "two files of one name"),
        ({"big.csv": " " * MAX_UNPACKED_BYTES}, "at most"),
        ({"ruleset.yaml": RULESET + "map: ../theirs.yaml\n"}, "lies outside"),
        ({"ruleset.yaml": RULESET + "refill: /home/figures.csv\n"}, "lies outside"),
        ({"ruleset.yaml": "format: 1\nextends: ../folder\n"}, "lies outside"),
        ({"scenarios/a.yaml": "modules: ['..\\..\\m.yaml']\n"}, "lies outside"),
    ],
)
def test_a_harmful_file_is_refused(files, because):
    with pytest.raises(RulesetError, match=because):
        unpacked(archive(files), "theirs.gridrules")


def test_a_damaged_file_is_read_or_refused_but_never_crashes():
    whole, refused = archive({}), 0
    for at in range(len(whole)):
        for damaged in (whole[:at], whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :]):
            try:
                assert unpacked(damaged, "x.gridrules").files == {"ruleset.yaml": RULESET.encode()}
            except RulesetError:
                refused += 1
    assert refused > len(whole)


def test_a_variant_that_reaches_out_of_its_folder_is_not_shared(bench_with, tmp_path):
    (tmp_path / "extra.yaml").write_text("format: 1\nstart_money: 60\n")
    bench = bench_with("modules: [../extra.yaml]\n")
    with pytest.raises(Refusal, match="outside its folder"):
        shared_bytes(bench.files, bench.variant)


def zipped(files):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as opened:
        for name, text in files.items():
            opened.writestr(name, text)
    return stream.getvalue()


@pytest.mark.parametrize(
    "names",
    [
        ["ruleset.yaml", "scenarios/a.yaml", "__MACOSX/._ruleset.yaml", ".DS_Store", "scenarios/Thumbs.db"],
        ["sweden/ruleset.yaml", "sweden/scenarios/a.yaml", "__MACOSX/sweden/._ruleset.yaml"],
        ["ruleset.yaml", "scenarios\\a.yaml"],
    ],
)
def test_a_file_that_a_person_has_zipped_again_opens(names):
    shared = unpacked(zipped(dict.fromkeys(names, RULESET)), "x.gridrules")
    assert (shared.ruleset, list(shared.files)) == ("ruleset.yaml", ["ruleset.yaml", "scenarios/a.yaml"])


def test_without_the_archives_comment_the_ruleset_is_the_one_that_none_extends():
    files = {"a.yaml": RULESET, "b.yaml": "format: 1\nextends: a.yaml\n", "map.yaml": "format: 1\n"}
    assert unpacked(zipped(files), "x.gridrules").ruleset == "b.yaml"


def test_words_that_end_like_a_file_are_only_words(bench_with):
    bench = bench_with("about: See https://example.org/board.png\nfacts: {summary: From /notes/rules.yaml}\n")
    assert list(unpacked(shared_bytes(bench.files, bench.variant), "x.gridrules").files) == ["ruleset.yaml"]


@pytest.mark.parametrize("key", ["says", "reason", "because", "credit"])
def test_a_key_for_words_cannot_bring_in_a_file(bench_with, tmp_path, key):
    (tmp_path / "figures.csv").write_text("value\n1\n")
    bench = bench_with(f"{key}: ../figures.csv\n")
    assert [problem.code for problem in bench.broken] == ["unknown-key"]
