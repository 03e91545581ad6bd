import pytest
from conformance.authoring import buying, check, report, run, scenario, statuses, write

HOME = "classic/germany"
GOOD = buying("Coal costs 1", "coal", 49, HOME)
BUILDING = "given: {phase: build, turn: Ann}\nplay:\n"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_record_that_holds_passes(tmp_path):
    result = check(write(tmp_path / "good.yaml", GOOD))
    assert (result.exit_code, result.output) == (0, "1 passed\n")


def test_a_failure_gives_its_place_both_values_and_the_rules_on_the_way(tmp_path):
    body = "given: {phase: bureaucracy, turn: Ann}\nplay:\n- Ann: pass\n- expect: {money: {Ann: 61}}"
    result = check(write(tmp_path / "bad.yaml", scenario("Income", body, HOME)).name)
    assert result.exit_code == 1
    assert "bad.yaml:8:25: error[mismatch]: money of Ann: expected 61, found 60" in result.output
    assert "income (income = 10): A player is paid" in result.output
    assert "payment (0 = 10)" in result.output and "<built-in>/rulesets/base/ruleset.yaml:" in result.output


def test_each_kind_of_line_can_fail(tmp_path):
    lines = {
        "refused": "- Bob: pass",
        "not-refused": "- refuse: {Ann: pass}",
        "wrong-reason": "- refuse: {Ann: buy coal}\n  because: no money",
    }
    records = [scenario(code, BUILDING + line, HOME) for code, line in lines.items()]
    tests = report(write(tmp_path / "lines.yaml", "---\n".join(records)))["tests"]
    assert [(each["status"], each["problems"][0]["code"]) for each in tests] == [("failed", code) for code in lines]


def test_a_scenario_that_makes_no_sense_is_an_error_at_its_line_and_never_a_pass(tmp_path):
    bodies = [
        ("given: {mony: {Ann: 1}}", 5, "did you mean 'money'?"),
        ("given: {money: {Zed: 1}}", 5, ""),
        ("given: {cities: {Ann: [Esen]}}", 5, "did you mean 'Essen'?"),
        ("given: {plants: {Ann: [3], Bob: [3]}}", 5, ""),
        ("expct: {}", 5, ""),
        (BUILDING + "- expect: {turnn: Ann}", 7, "did you mean 'turn'?"),
        (BUILDING + "- Zed: pass", 7, ""),
        (BUILDING + "- Ann: build Esen", 7, "did you mean 'Essen'?"),
        (BUILDING + "- refuse: {Ann: build Esen}", 7, "did you mean 'Essen'?"),
        (BUILDING + "- refuse: {Ann: biuld Essen}", 7, ""),
        (BUILDING + "- refuse: {Ann: buy cole}", 7, "did you mean 'coal'?"),
    ]
    for place, (body, _, _) in enumerate(bodies):
        write(tmp_path / f"{place:02}.yaml", scenario("Bad", body, HOME))
    for found, (body, line, hint) in zip(report(".")["tests"], bodies, strict=True):
        assert (found["status"], found["problems"][0]["line"]) == ("invalid", line), body
        assert hint in found["problems"][0]["help"], body
    assert check("00.yaml").exit_code == 2


def test_a_move_that_is_wrong_but_not_misspelt_can_be_refused(tmp_path):
    body = "play:\n- refuse: {Ann: offer step3 60}\n- refuse: {Ann: bid -1}"
    assert check(write(tmp_path / "a.yaml", scenario("Wrong", body, HOME))).exit_code == 0


def test_a_record_made_under_other_rules_says_so_when_it_diverges(tmp_path):
    stale = write(tmp_path / "old.yaml", buying("Old", "coal", 48, HOME) + "fingerprint: abc\n")
    assert "made under different rules" in check(stale).output


def test_a_folder_walk_tells_records_from_other_files(tmp_path):
    write(tmp_path / "games/deep/good.yml", GOOD)
    write(tmp_path / "games/variant.yaml", f"format: 1\nextends: {HOME}\nstart_money: 1\n")
    write(tmp_path / "games/map.yaml", "format: 1\ncities: {}\nlinks: []\n")
    write(tmp_path / "games/compose.yaml", "services: {}\n")
    write(tmp_path / "games/.hidden/bad.yaml", "[")
    result = check("games")
    assert result.exit_code == 0 and result.output.endswith("1 passed\n")
    assert "compose.yaml (not a gridrules file)" in result.output and "variant.yaml (a ruleset" in result.output


@pytest.mark.parametrize(
    "text", ["", "play: [", "{{{", "format: 1\nrulset: x\nplayers: [Ann]\n", "format: 1\nname: Forgotten\n", "- a\n"]
)
def test_a_folder_walk_never_passes_over_a_broken_record(tmp_path, text):
    write(tmp_path / "broken.yaml", text)
    result = check(".")
    assert result.exit_code == 2 and "broken.yaml" in result.output


def test_a_bad_record_does_not_hide_those_beside_it(tmp_path):
    both = write(tmp_path / "both.yaml", f"format: 2\n---\n{GOOD}")
    assert list(statuses(both).values()) == ["invalid", "passed"]


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("empty", "holds no tests"),
        ("map.yaml", "holds no tests"),
        ("module.yaml", "holds no tests"),
        ("missing.yaml", "no such file"),
        ("clasic/germany", "did you mean 'classic/germany'?"),
    ],
)
def test_a_path_that_holds_no_tests_fails_and_says_so(tmp_path, path, message):
    (tmp_path / "empty").mkdir()
    write(tmp_path / "map.yaml", "format: 1\ncities: {}\nlinks: []\n")
    write(tmp_path / "module.yaml", "format: 1\nstart_money: 60\n")
    result = check(path)
    assert result.exit_code == 2 and message in result.output


def test_a_record_can_be_run_on_another_edition_or_with_a_module(tmp_path):
    record = write(tmp_path / "a.yaml", scenario("No discount", "play:\n- expect: {discount: null}", HOME))
    module = write(tmp_path / "rich.yaml", "format: 1\nstart_money: 60\n")
    assert check(record, "--edition", "recharged").exit_code == 1
    assert "expected 49, found 59" in check(write(tmp_path / "b.yaml", GOOD), "--module", module).output


@pytest.mark.slow
def test_many_files_in_several_processes_report_as_they_do_in_one(tmp_path):
    for place in range(40):
        write(tmp_path / f"{place:02}.yaml", buying(f"Number {place}", "coal", 49 - (place == 33), HOME))
    shared = run("test", ".", "--jobs", 2)
    assert shared.output == check(".").output
    assert "8 | - expect: {money: {Ann: 48}}" in shared.output and "39 passed, 1 failed" in shared.output


def test_names_stay_text_in_the_terminal(tmp_path):
    result = check(write(tmp_path / "a.yaml", buying('"[red]\\e[2J"', "coal", 1, HOME)))
    assert "\x1b" not in result.output and result.exit_code != 0


def test_a_built_in_id_runs_what_it_inherits():
    tests = report("classic/benelux")["tests"]
    folders = {each["file"].replace("\\", "/").split("/")[-3] for each in tests if each["status"] == "passed"}
    assert folders == {"base", "classic", "benelux"}


def test_a_refusal_that_is_only_out_of_turn_passes_with_a_warning(tmp_path):
    line = "- refuse: {Bob: build Essen}"
    result = check(write(tmp_path / "a.yaml", scenario("A", BUILDING + line, HOME)))
    assert result.exit_code == 0 and "a.yaml:7:3: warning[out-of-turn]" in result.output
    assert "it is Ann's turn" in result.output and "`because: turn`" in result.output
    for body in (f"{BUILDING}{line}\n  because: turn", "play:\n- refuse: {Ann: buy coal}\n- refuse: {Bob: buy coal}"):
        assert check(write(tmp_path / "a.yaml", scenario("A", body, HOME))).output == "1 passed\n"


def test_a_waiver_that_keeps_the_pasted_reason_is_warned_about(tmp_path):
    write(tmp_path / "a" / "ruleset.yaml", f"format: 1\nextends: {HOME}\nplayers: 3\n")
    write(tmp_path / "a" / "scenarios" / "coal.yaml", buying("Coal", "coal", 1))
    text = "format: 1\nextends: ../a/ruleset.yaml\nwaive:\n  Coal: Say here why it no longer holds.\n"
    found = report(write(tmp_path / "b" / "ruleset.yaml", text))
    assert found["ok"] and [(each["code"], each["line"]) for each in found["problems"]] == [("missing-reason", 4)]
