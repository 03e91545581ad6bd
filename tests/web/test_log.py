"""The log names the rules that acted on a move, unless that would tell a secret."""

import pytest

GRANT = 'on house_built when city.region == "south":\n  pay(player, 6)'
POSITION = """\
format: 1
ruleset: mine.yaml
players: [A, B, C]
given: {round: 2, phase: build, turn: A, regions: [south, south-west, east], money: {A: 90}}
"""


@pytest.fixture
def build(client, edit, rules):
    """Under these rules, A builds in Passau in the south, and then in Nürnberg in the east."""

    def build(**texts):
        written = (f"  {name}:\n    says: It is {name}.\n    rule: {_quoted(text)}\n" for name, text in texts.items())
        edit("rules:\n" + "".join(written))
        (rules.parent / "position.yaml").write_text(POSITION)
        client.change("play-on", file="position.yaml", document=0, at=0)
        client.change("move", move="build Passau")
        return client.change("move", move="build Nürnberg")

    return build


def _quoted(text):
    return "|" + "".join(f"\n      {line}" for line in text.splitlines())


def acts(page):
    return [[act["name"] for act in entry["acts"]] for entry in page["log"]]


@pytest.mark.parametrize(
    "rule",
    [
        GRANT,
        'on house_built:\n  if city.region == "south":\n    pay(player, 6)',
        'on house_built:\n  if city.region != "south":\n    let unused = 1\n  else:\n    pay(player, 6)',
        'on house_built when city.region == "south":\n  pay(player, player.money / 10)',
        'slot_price = inherited - 6 when city.region == "south"',
    ],
)
def test_a_rule_is_named_with_the_move_that_it_acted_on_and_no_other(build, rule):
    page = build(grant=rule, standing="house_limit = 20")
    assert [entry["acts"] for entry in page["log"]] == [[{"name": "grant", "says": "It is grant."}], []]


@pytest.mark.parametrize(
    "texts",
    [
        {"nosy": "on house_built when player.money > 70:\n  pay(player, 1)"},
        {"nosy": "on house_built:\n  let purse = player.money\n  if purse > 70:\n    pay(player, 1)"},
        {"nosy": "on house_built when count(take(deck, 1)) > 0:\n  pay(player, 1)"},
        {"nosy": "hidden var lucky: bool = true\non house_built when lucky:\n  pay(player, 1)"},
        {"nosy": "slot_price = 9 when rich(player)", "rich": "value rich(player: player): bool = player.money > 70"},
        {
            "nosy": "on boom:\n  pay(player, 1)",
            "caller": "event boom(player: player)\non house_built when player.money > 70:\n  boom(player)",
        },
    ],
)
def test_a_rule_that_hangs_on_a_secret_is_named_only_once_secrets_are_revealed(build, client, texts):
    assert acts(build(**texts)) == [[], []]
    assert "nosy" in acts(client.change("reveal", revealed=True))[0]


def test_a_boards_rules_are_named_and_an_editions_are_not(client):
    client.new("recharged/korea", {"Ann": "simple", "Bob": "simple", "Cy": "simple"})
    assert {name for names in acts(client.change("bots", span="round")) for name in names} == {"one-market"}


def test_the_history_adds_up_what_was_spent(build, client):
    page = build(short='on house_built when city == "Nürnberg":\n  end_game()')
    played = next(each for each in page["history"]["players"] if each["name"] == "A")
    # Two slots at 10, and the links by Regensburg at 12 each.
    assert (played["sums"]["building"], played["money"], played["cities"]) == (44, [46], [2])
    assert page["ending"] == "It is short."
