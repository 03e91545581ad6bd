import pytest

from gridrules.source.file_kind import FileKind, apparent_kind, kind_of_file
from gridrules.source.files import DATA

WHOLE = {
    "format: 1\nname: Dear town\ncities:\n  Alton: {slots: [{price: 20}]}\n": FileKind.MODULE,
    "format: 1\ncities: {Alton: {port: true}}\nregions: {north: {windy: true}}\nstart_money: 60\n": FileKind.MODULE,
    "format: 1\nmodules: [other.yaml]\nplayers: 2-4\n": FileKind.MODULE,
    "format: 1\nextends: classic/usa\ncities: {Alton: {port: true}}\n": FileKind.RULESET,
    "format: 1\ncities: {Alton: {region: north}}\nlinks: []\n": FileKind.MAP,
    "format: 1\nruleset: classic/usa\nplayers: [Ann, Bob]\n": FileKind.RECORD,
    "format: 1\naccepted: {}\n": FileKind.ACCEPTED,
    "name: build\njobs: {}\n": FileKind.OTHER,
}
MISTAKEN = {
    "format: 1\nextend: classic/usa\n": FileKind.RULESET,
    "format: 1\nmap: usa\n": FileKind.RULESET,
    "format: 1\nextends: classic/usa\nplay: []\n": FileKind.RULESET,
    "format: 1\ncities: {Alton: {region: north}}\n": FileKind.MAP,
    "format: 1\ncities: {Alton: {x: 1, y: 2}}\nlink: []\n": FileKind.MAP,
    "format: 1\ncities:\n  Alton:\n": FileKind.MAP,
    "format: 1\ncities: cities.csv\n": FileKind.MAP,
    "format: 1\ncredit: mine\ncities: {Alton: {port: true}}\n": FileKind.MAP,
    "format: 1\nplayers: [Ann, Bob]\n": FileKind.RECORD,
    "format: 1\nextends: classic/usa\nplayers: [Ann, Bob]\nplay: []\n": FileKind.RECORD,
}


def saved(path, text, encoding="utf-8"):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding=encoding)
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", WHOLE)
def test_a_whole_file_has_one_kind_however_it_is_looked_at(tmp_path, text, encoding):
    path = saved(tmp_path / "f.yaml", text, encoding)
    assert kind_of_file(path) == apparent_kind(path) == WHOLE[text]


@pytest.mark.parametrize("text", MISTAKEN)
def test_a_file_with_a_mistake_keeps_the_kind_that_was_meant(tmp_path, text):
    assert kind_of_file(saved(tmp_path / "f.yaml", text)) == MISTAKEN[text]


def test_broken_yaml_is_unreadable_but_stays_on_a_list(tmp_path):
    path = saved(tmp_path / "f.yaml", "format: 1\nextends: classic/usa\nrules: [\n")
    assert (kind_of_file(path), apparent_kind(path)) == (FileKind.UNREADABLE, FileKind.RULESET)
    assert kind_of_file(tmp_path / "absent.yaml") == FileKind.UNREADABLE


def test_among_scenarios_a_file_that_says_too_little_is_a_record(tmp_path):
    assert kind_of_file(saved(tmp_path / "scenarios" / "f.yaml", "format: 1\nname: Begun\n")) == FileKind.RECORD
    assert kind_of_file(saved(tmp_path / "scenarios" / "f.yaml", "format: 1\nstart_money: 60\n")) == FileKind.MODULE


@pytest.mark.parametrize(
    ("pattern", "kind"),
    [
        ("maps/*.yaml", FileKind.MAP),
        ("rulesets/boards/*/ruleset.yaml", FileKind.RULESET),
        ("rulesets/modules/*/ruleset.yaml", FileKind.MODULE),
        ("rulesets/boards/**/*.accepted.yaml", FileKind.ACCEPTED),
    ],
)
def test_the_built_in_files_are_what_their_folders_say(pattern, kind):
    assert {kind_of_file(path) for path in DATA.glob(pattern)} == {kind}
