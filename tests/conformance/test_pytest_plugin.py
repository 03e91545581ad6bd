import os
import subprocess
import sys
from importlib.metadata import entry_points
from xml.etree import ElementTree

from conformance.authoring import TAX, buying, write

UNRELATED = {
    "compose.yml": "x: &a {b: 1}\nservices: {<<: *a}\n",
    "lint.yaml": "format: json\nruleset: strict\nextends: default\nrules: {}\n",
    "team.yaml": "format: 1\nplayers: [a, b]\n",
    "scenarios/load.yaml": "given: a server\nplay: [ping]\n",
    "broken.yaml": "{{ template }}: [\n",
}


def run_pytest(folder, *arguments):
    command = [sys.executable, "-m", "pytest", "-p", "pytest_gridrules", "-p", "no:cacheprovider", "-q", *arguments]
    alone = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    return subprocess.run(command, cwd=folder, env=alone, capture_output=True, text=True)


def test_installing_the_package_installs_the_plugin():
    assert [each.value for each in entry_points(group="pytest11", name="gridrules")] == ["pytest_gridrules"]


def test_another_project_is_left_alone_and_the_engine_is_not_imported(tmp_path):
    for name, text in UNRELATED.items():
        write(tmp_path / name, text)
    write(tmp_path / "test_theirs.py", "import sys\ndef test_it():\n    assert 'gridrules' not in sys.modules\n")
    result = run_pytest(tmp_path)
    assert result.returncode == 0 and "1 passed in" in result.stdout


def test_an_authors_scenarios_are_ordinary_tests(tmp_path):
    write(tmp_path / "ruleset.yaml", TAX)
    scenarios = [buying("Levy right", "coal", 48), buying("Levy wrong", "coal", 49), buying("Left out", "oil", 1)]
    write(tmp_path / "scenarios/tax.yaml", "---\n".join(scenarios))
    write(tmp_path / "scenarios/typo.yaml", buying("Typo", "coal", 48).replace("given", "gvien"))
    result = run_pytest(tmp_path, "-k", "Levy or typo.yaml or invariants", "--junit-xml", "out.xml")
    cases = {
        case.get("name"): case.findtext("failure") for case in ElementTree.parse(tmp_path / "out.xml").iter("testcase")
    }
    assert result.returncode == 1
    assert cases.pop("Levy right") is None and cases.pop("The invariants hold in random play, 3 players") is None
    assert "did you mean 'given'?" in cases.pop("The file is valid")
    assert "tax.yaml:17:25: error[mismatch]" in cases["Levy wrong"] and "coal-tax" in cases.pop("Levy wrong")
    assert cases == {}
