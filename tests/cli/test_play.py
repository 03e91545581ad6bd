import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from writing import with_rule

import gridrules
from gridrules.cli.main import cli

ALONE = ["play", "classic/germany", "--players", "Ann,Bob", "--seed", "1", "--bots", "human", "--save", "game.yaml"]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(*arguments, typed=""):
    return CliRunner().invoke(cli, arguments, input=typed, catch_exceptions=False)


def saved_moves():
    return [str(move) for _, move in gridrules.load_game("game.yaml").moves]


def test_a_game_of_bots_says_who_won_and_why_and_its_record_replays():
    arguments = ["play", "recharged/germany", "--players", "4", "--seed", "1"]
    report = json.loads(run(*arguments, "--json", "--save", "game.yaml").output)
    assert report["winners"] == gridrules.load_game("game.yaml").winners
    assert report["why"].startswith(f"{report['winners'][0]} wins on ")
    assert report["why"] in run(*arguments).output


def test_a_person_sees_the_table_gets_reasons_undoes_quits_and_resumes():
    shown = run(*ALONE, typed="offer 3 51\noffer 4 4\nundo\nOFFER 5 6\nquit\n").output
    for text in ("Plant market", "3 at 1", "offer 3 3..50", "has only 50", "Took back", "--resume game.yaml"):
        assert text in shown
    assert saved_moves() == ["offer 5 6"]
    assert "bid 7..50" in run("play", "--resume", "game.yaml", typed="pass\n").output
    assert saved_moves() == ["offer 5 6", "pass"]


@pytest.mark.slow
def test_a_person_can_play_a_whole_game():
    run("play", "recharged/japan", "--players", "2", "--seed", "1", "--save", "bots.yaml")
    typed = "".join(f"{move}\n" for _, move in gridrules.load_game("bots.yaml").moves)
    result = run("play", "recharged/japan", "--players", "2", "--seed", "1", "--bots", "human", typed="map\n" + typed)
    assert "Refused" not in result.output
    assert gridrules.load_game("game-1.yaml").winners == gridrules.load_game("bots.yaml").winners != []


def test_resuming_a_scenario_leaves_it_as_it_is():
    text = "format: 1\nruleset: classic/usa\nplayers: [Ann, Bob]\nplay:\n- expect: {round: 1}\n"
    Path("scenario.yaml").write_text(text)
    run("play", "--resume", "scenario.yaml", typed="offer 3 3\n")
    assert Path("scenario.yaml").read_text() == text
    assert len(gridrules.load_game("game-1.yaml").moves) == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["classic/germny"], "did you mean 'classic/germany'"),
        (["nowhere.yaml"], "no such file"),
        (["classic"], "has no map"),
        (["classic/usa", "--players", "7"], "not 7"),
        (["classic/usa", "--bots", "simpel"], "did you mean 'simple'"),
        (["classic/usa", "--module", "trusty"], "did you mean 'trust'"),
        (["classic/usa", "--save", "taken.yaml"], "--force"),
        (["--resume", "taken.yaml"], "not a built-in bot"),
    ],
)
def test_bad_input_names_its_cause_and_exits_2(arguments, cause):
    Path("taken.yaml").write_text("format: 1\nruleset: classic/usa\nplayers: [A, B]\nbots: {A: 'os:system'}\n")
    result = run("play", *arguments)
    assert (result.exit_code, cause in result.output) == (2, True)


def test_a_person_is_told_at_once_what_a_rule_shows_them():
    rule = "hidden var player.seen: plant or none = none\non turn_start:\n    ask player: player.seen = top of deck"
    with_rule(Path(), rule)
    shown = run("play", "variant.yaml", "--players", "Ann,Bob", "--bots", "human", typed="choose yes\n").output
    assert "plant 13 (burns nothing, powers 1)" in shown


def test_an_answer_that_is_also_a_verb_needs_no_choose():
    rule = """{says: Ask., rule: "on turn_start:\\n    ask player for p in [light, heavy]: pay(player, size of p)"}"""
    piles = "piles: {light: {says: A pile.}, heavy: {says: A pile.}}"
    Path("variant.yaml").write_text(f"format: 1\nextends: classic/germany\n{piles}\nrules: {{which: {rule}}}")
    run("play", "variant.yaml", *ALONE[2:], typed="light\nquit\n")
    assert saved_moves() == ["choose light"]


WHISPER = """
format: 1
extends: classic/germany
rules:
  whisper:
    says: Each player may tell the others something.
    rule: |
      on game_start:
          for player in players:
              ask player "Whisper?":
                  for rival in players - [player]:
                      tell(rival, "Psst")
"""


def test_at_a_shared_screen_what_is_told_to_one_person_waits_for_their_turn():
    Path("whisper.yaml").write_text(WHISPER)
    output = run("play", "whisper.yaml", *ALONE[2:], typed="yes\nno\nquit\n").output
    assert output.count("Psst") == 1
    assert output.index("Ann>") < output.index("For Bob only: Psst.") < output.index("Bob>")
    assert saved_moves() == ["choose yes", "choose no"]
