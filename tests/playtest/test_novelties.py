"""Statistics for what a ruleset adds: named plants, cards, actions, questions and automatic rivals."""

import pytest
from playtest.playtesting import SHORT, batch_of, played, variant

import gridrules
from gridrules.documents.html_writer import report_html
from gridrules.playtest.reports.playtest_page import playtest_page
from gridrules.playtest.reports.sentences import never_used_sentences

NEW_THINGS = """
end_cities: 2
plants:
  sun: {number: 2, powers: 1}
  moon: {number: 99, powers: 1}
opening_plants: [sun]
cards:
  deed: {says: A deed.}
  joker: {says: A joker., copies: 2}
  spare: {says: A spare.}
actions:
  wave: {says: Wave., during: [build], limit: 1 each game}
  play_card: {says: Play., during: [build], limit: 1 each game, takes: {card: "player.hand - [deed]"}}
rules:
  extras:
    says: Extras.
    rule: |
      on opening_moves:
          for player in take(order, 1):
              move last(card for card in cards(box) if card.kind == joker) to player
      on build_start when round == 1:
          auction(deed, 1)
          for player in order:
              ask player "Take 1?":
                  pay(player, 1)
      on wave: pay(player, 1)
      on play_card: move card to box
"""
# It leaves the ordinary game to a built-in bot, and decides all that is new itself.
BOT = """
import gridrules

class Bot:
    def __init__(self, seed):
        self.usual = gridrules.bot("simple", seed)

    def choose(self, view):
        legal = [str(move) for move in view.legal_moves()]
        if view.lot and view.lot.plant == "deed":
            return "bid 1" if %r and "bid 1" in legal else "pass"
        if %r:
            wanted = ["do wave", "do play_card", "choose joker_2", "choose yes", "offer sun 2"]
        else:
            wanted = ["choose no"]
        if move := next((each for each in wanted if each in legal), None):
            return move
        move = self.usual.choose(view)
        return "pass" if move.verb == "do" else move
"""


def report_with(tmp_path, monkeypatch, keen):
    monkeypatch.chdir(tmp_path)
    (tmp_path / f"keen_{keen}.py").write_text(BOT % (keen, keen))
    return played(batch_of(variant(tmp_path, NEW_THINGS), games=10, bots=[f"keen_{keen}:Bot"] * 3, max_rounds=2))[0]


def test_what_the_bots_use_is_counted_under_its_name(tmp_path, monkeypatch):
    report = report_with(tmp_path, monkeypatch, keen=True)
    assert report["failed"] == 0, report["failures"][0]["error"]
    wanted = {
        ("plant_sold", "sun"): 1,
        ("action_uses", "wave"): 3,
        ("card_sold", "deed"): 1,
        ("card_price", "deed"): 1,
        ("card_picked", "joker"): 1,
        ("question_accepted", "extras"): 1,
    }
    assert {(measure, name): report["figures"][measure][name]["value"] for measure, name in wanted} == wanted
    assert list(report["figures"]["plant_sold"])[-3:] == ["50", "moon", "sun"]
    assert report["unused"] == {"rules": [], "questions": [], "actions": [], "cards": ["spare"], "plants": ["moon"]}


def test_what_they_never_use_has_a_heading_of_its_own(tmp_path, monkeypatch):
    report = report_with(tmp_path, monkeypatch, keen=False)
    unused = report["unused"]
    assert (unused["actions"], unused["questions"]) == (["play_card", "wave"], ["extras"])
    assert unused["cards"] == ["spare", "deed"]
    assert "Nobody ever took the action 'wave'." in never_used_sentences(report)
    assert "What the bots never used" in report_html(playtest_page(report, gridrules.load("classic/germany")))


def test_an_automatic_rival_has_its_share_of_the_wins(tmp_path):
    rigged = "rules:\n  rigged:\n    before: most-powered-wins\n    says: Rigged.\n    rule: |\n"
    rigged += '      rank "favour" by most 1 if player == rival else 0\n'
    report, rows = played(
        batch_of(variant(tmp_path, SHORT + rigged, extends="examples/solo"), games=30, bots=["simple"])
    )
    assert (report["wins_by_bot"], report["contenders"]) == ({"simple": 0, "Automaton": 30}, 2)
    assert sum(each["value"] for each in report["figures"]["order_wins"].values()) == pytest.approx(1)
    sentence = "The automatic rival Automaton wins 100% of the time, where 50% would be fair."
    assert sentence in [each["text"] for each in report["findings"]]
    assert {row.winning_bots for row in rows} == {"Automaton"}
