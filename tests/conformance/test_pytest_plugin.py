import os
import subprocess
import sys
from importlib.metadata import entry_points
from xml.etree import ElementTree

from conformance.authoring import TAX, buying, scenario, write

import gridrules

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


def test_a_saved_game_is_a_test_only_if_its_author_made_it_one(tmp_path):
    game = gridrules.load("classic/germany").new_game(3, seed=1)
    game.play(f"offer {game.view(None).market[0]} 9")
    game.save(tmp_path / "failed-1.yaml")
    saved = (tmp_path / "failed-1.yaml").read_text()
    write(tmp_path / "gridrules-games/game-1.yaml", saved + "# expect: nothing\n")
    kept = {
        "scenarios/kept.yaml": saved,
        "named.yaml": saved + "name: A good game\n",
        "expecting.yaml": saved + "  - expect: {round: 1}\n",
        "refusing.yaml": saved + "  - refuse: bid 1\n",
    }
    for name, text in kept.items():
        write(tmp_path / name, text)

    def collected(*arguments):
        lines = run_pytest(tmp_path, "--collect-only", *arguments).stdout.splitlines()
        return {line.partition("::")[0] for line in lines if "::" in line}

    assert collected() == set(kept)
    assert collected("failed-1.yaml") == {"failed-1.yaml"}


def test_a_module_without_rules_is_tested_too(tmp_path):
    write(tmp_path / "dear.yaml", "format: 1\nname: Dear Essen\ncities:\n  Essen: {slots: [{price: 20}]}\n")
    body = "modules: [../dear.yaml]\nplay:\n- expect: {round: 1}"
    write(tmp_path / "scenarios/start.yaml", scenario("Start", body, "classic/germany"))
    assert "dear.yaml::The invariants hold in random play, 3 players" in run_pytest(tmp_path, "--collect-only").stdout
