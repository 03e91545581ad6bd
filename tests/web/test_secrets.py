"""The deck, the seed and other players' money stay on the server."""

import json

from web.hosting import first_move

SEED = "987654321"
# Gives each player a sum that can be searched for, and has rules read both it and the deck.
MARKED_MONEY = """\
start_money: 70000
house_limit: 3
rules:
  nosy:
    says: Income is worked out with a look at the money and the deck.
    rule: |
      value purse(player: player): number = player.money
      value peek: list of plant = take(deck, 3)
      income = inherited + 0 * purse(player) * count(peek)
"""


def purses(page):
    return {owner["name"]: owner["money"] for owner in page["owners"] if owner["money"] is not None}


def test_nothing_that_the_page_can_ask_for_shows_a_secret(client, edit):
    edit(MARKED_MONEY)
    client.page()
    while (page := client.change("move", move=_cautious(client.page())))["round"] < 2:
        pass
    game, moves = client.table.seated.game, len(page["log"])
    scenario = client.change("scenario")
    answers = [page, scenario, client.ask("menu"), client.ask("records")]
    answers += [client.ask("review", file=scenario["file"], document=0, at=0)]
    answers += [client.ask("review", file=page["file"], document=0, at=at) for at in range(moves - 8, moves + 1)]
    answers += [client.ask("review", file=None, document=0, at=at) for at in (0, moves)]
    answers += [client.change("play-on", file=scenario["file"], document=0, at=0)]
    answers += [client.ask("review", file=page["file"], document=0, at=moves)]
    sent = json.dumps(answers)
    assert "nosy" in sent
    for secret in (SEED, "peek =", "purse =", '"deck"', *(str(game.view(bot).money()) for bot in ("Bob", "Cy"))):
        assert secret not in sent
    assert {name for answer in answers if "owners" in answer for name in purses(answer)} == {"Ann"}


def _cautious(page):
    return page["choices"][-1].get("move") or first_move(page)


def test_revealing_shows_the_secrets_until_the_next_game(client):
    page = client.change("reveal", revealed=True)
    assert page["secrets"]["seed"] == SEED
    assert page["secrets"]["piles"]["deck"][-1] == "step3"
    assert len(purses(page)) == 3
    setup = client.ask("review", file=None, document=0, at=0)["review"]
    assert any(firing["name"] == "start_money" and "50" in firing["effect"] for firing in setup["fired"])
    assert client.new("mine.yaml", {"Ann": None, "Bob": "simple"})["secrets"] is None


def test_people_at_one_screen_see_only_the_money_of_whoever_is_to_move(client):
    page, movers = client.new("mine.yaml", {"Ann": None, "Bob": None, "Cy": "simple"}), set()
    for _ in range(6):
        assert list(purses(page)) == [page["turn"]]
        movers.add(page["turn"])
        page = client.play()
    assert movers == {"Ann", "Bob"}


def test_another_unfinished_game_keeps_its_secrets_until_they_are_revealed(client):
    earlier = client.page()["file"]
    client.new("mine.yaml", {"Ann": None, "Bob": "simple", "Cy": "simple"}, seed=2)
    page = client.ask("review", file=earlier, document=0, at=0)
    assert (purses(page), page["secrets"]) == ({"Ann": 50}, None)
    client.change("reveal", revealed=True)
    page = client.ask("review", file=earlier, document=0, at=0)
    assert purses(page) == {"Ann": 50, "Bob": 50, "Cy": 50}


def test_a_finished_game_is_shown_unless_it_has_the_seed_of_the_game_in_play(client, edit):
    edit("rules: {short: {says: One round., rule: 'on round_end: end_game()'}}\n")
    client.new("mine.yaml", dict.fromkeys(["Di", "Ed", "Flo"], "simple"), seed=int(SEED))
    finished = client.change("bots", span="all")
    assert finished["standings"]
    for seed, shown in ((2, True), (int(SEED), False)):
        client.new("mine.yaml", {"Ann": None, "Bob": "simple", "Cy": "simple"}, seed=seed)
        for at in (0, len(finished["log"])):
            sent = json.dumps(client.ask("review", file=finished["file"], document=0, at=at))
            assert (SEED in sent) == ('"deck"' in sent) == shown


def test_a_bots_refused_move_does_not_tell_its_money(client, edit):
    client.new("mine.yaml", {"Ann": "simple", "Bob": "simple", "Cy": "simple"})
    client.change("bots", span="round")
    edit("start_money: 2\n")
    text = client.page()["notice"]["text"]
    assert "is no longer legal" in text and "Reveal secrets" in text
    assert "has only" not in text
    assert "has only" in client.change("reveal", revealed=True)["notice"]["text"]
    assert "has only" not in client.change("reveal", revealed=False)["notice"]["text"]


def test_an_error_in_the_running_games_record_does_not_quote_the_deck(client, rules):
    file = client.page()["file"]
    record = rules.parent / file
    record.write_text(record.read_text().replace("deck: [", "deck: [99, "))
    response = client.post("api/review", json={"file": file, "document": 0, "at": 0})
    assert response.status_code == 422
    assert "[99, " not in response.text


def test_a_sealed_bid_is_in_no_review_and_no_notice(host, edit):
    edit("start_money: 9000\nmoney_hidden: false\n")
    client = host(modules=["fast-bid"], invite=True, players=3)
    bidder = client.guest(client.page()["turn"])
    bidder.play()
    assert "7654" in json.dumps(bidder.change("move", move="choose 7654")["log"])
    page, rival = client.page(), client.guest(client.page()["turn"])
    answers = [page, rival.page(), rival.change("why", move="choose 9999")]
    answers += [client.ask("review", file=file, document=0, at=2) for file in (None, page["file"])]
    edit("start_money: 60\nmoney_hidden: false\n")
    answers += [client.page(), rival.page(), client.ask("review", file=page["file"], document=0, at=2)]
    assert "Move 2" in client.page()["notice"]["text"]
    assert "7654" not in json.dumps([answer | {"board": "", "version": "", "revision": ""} for answer in answers])


def test_a_rivals_hand_is_face_down(host):
    client = host("examples/action-cards", invite=True, players=3)
    client.new("examples/action-cards", dict.fromkeys(["Ann", "Bob", "Cy"], "simple"))
    for _ in range(2):  # the first cards are dealt in round 3
        client.change("bots", span="round")
    for name in (None, *client.table.seated.game.players):
        hands = {owner["name"]: owner["hand"] for owner in client.guest(name).page()["owners"]}
        assert all(hands.values())
        assert [holder for holder, hand in hands.items() if any(hand)] == [name] * bool(name)


def test_a_finished_game_with_the_seed_in_play_does_not_tell_its_hidden_draws(host, edit):
    edit("rules: {short: {says: One round., rule: 'on round_end: end_game()'}}\n")
    client = host(modules=["fast-bid"])
    start = {"ruleset": "mine.yaml", "modules": ["fast-bid"]}
    client.new(seats=dict.fromkeys(["Di", "Ed", "Flo"], "simple"), **start)
    finished = client.change("bots", span="all")
    client.new(seats={"Ann": None, "Bob": "simple", "Cy": "simple"}, **start)
    end = len(finished["log"])
    before, last = (client.ask("review", file=finished["file"], document=0, at=at)["log"] for at in (end - 1, end))
    assert last[:-1] == before != finished["log"][:-1]
