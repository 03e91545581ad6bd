"""The page itself, in the system's Chromium. The `sit` fixture fails any test whose page logs an error."""

import pytest

import gridrules

ANN_AND_BOT = {"Ann": None, "Bob": "simple"}


@pytest.mark.slow
def test_a_whole_game_by_clicking(host, sit):
    player = sit(host("classic/germany"))
    page = player.page
    player.press("New game")
    page.select_option("dialog [name=players]", "6")
    page.get_by_label("Name in seat 6").fill("Zoë")
    for seat in range(2, 7):
        page.get_by_label(f"Who plays seat {seat}").select_option("simple")
    for region in ("north-west", "north-east", "west", "east", "south-west"):
        page.get_by_label(region, exact=True).check()
    page.get_by_label("Seed", exact=True).fill("2")
    player.changing(lambda: player.press("Start the game"))
    assert (player.game.players[-1], "south" in player.game.view(None).regions) == ("Zoë", False)
    verbs = set()
    while not player.game.over:
        view = player.game.view("Ann")
        # The adviser may get all its plants by bidding.
        first_offer = view.decision == "offer" and "offer" not in verbs and view.least_bid(view.available[0])
        verbs.add(player.play(first_offer).verb)
    assert verbs >= {"offer", "buy", "build", "run", "pass"}
    player.sees("#prompt h1", player.game.winners[0])
    player.sees("#standings tbody tr:first-child", f"on {player.game.standings[0].decided_by}")
    player.press("Step through this game")
    player.sees("#journal", "starting-money")
    page.keyboard.press("ArrowRight")
    player.sees("#prompt", "move 1 of")


@pytest.mark.slow
def test_the_first_rounds_with_the_trust(host, sit):
    client = host("recharged/japan")
    client.new("recharged/japan", ANN_AND_BOT)
    player, moves = sit(client, 1024, 768), []
    while player.game.round < 3:
        ways = [move for move in player.game.legal_moves().options if getattr(move, "via", None) == "founding"]
        moves.append(player.play(ways[0] if ways else None))
    assert {move.verb for move in moves} >= {"choose", "buy", "build", "run"}
    assert any(move.via for move in moves)
    player.sees('#players [data-player="Trust"]', "automatic")
    assert player.page.evaluate("document.documentElement.scrollWidth") <= 1024


def at_position(client, folder, ruleset, given):
    (folder / "position.yaml").write_text(f"format: 1\nruleset: {ruleset}\nplayers: [A, B, C]\ngiven: {given}\n")
    client.change("play-on", file="position.yaml", document=0, at=0)


def test_a_city_shows_its_price_and_path_first_and_the_keyboard_can_build_it(host, sit, rules):
    client = host()
    given = "{round: 2, phase: build, turn: A, money: {A: 15}, cities: {A: [Duisburg], B: [Essen]}}"
    at_position(client, rules.parent, "recharged/germany", given)
    player = sit(client)
    page = player.page
    page.click('.city[data-city="Essen"] .name')
    player.sees("#toast", "Essen has no free slot in step 1")
    page.focus('.city[data-city="Düsseldorf"]')
    page.keyboard.press("Enter")
    # The slot costs 10, and the links 0 and 2.
    player.sees("#prompt", "It costs 12 in all, by the path Duisburg → Essen → Düsseldorf")
    assert page.locator(".link.on-path").count() == 2
    player.changing(lambda: page.keyboard.press("Enter"))
    player.sees(".purse b", "3")
    player.changing(lambda: player.press("Undo"))
    player.sees(".purse b", "15")


def test_the_log_keeps_each_players_doings_apart_and_names_the_authors_rule(host, sit, rules, edit):
    edit("rules:\n  rebate:\n    says: A plant brings 2.\n    rule: |\n      on sale_over: pay(player, 2)\n")
    client = host()
    given = "{round: 2, phase: auction, order: [A, B, C], market: [13, 18, 22, 27, 33, 37, 44, 50]}"
    at_position(client, rules.parent, "mine.yaml", given)
    for move in ("offer 18 18", "pass", "pass"):
        client.change("move", move=move)
    player = sit(client)
    assert player.page.locator('.log [data-about="C"] > span').all_inner_texts() == ["C drops out."]
    player.sees('.log [data-about="C"] + [data-about="A"]', "A buys plant 18")
    player.sees(".log li:last-child", "Rule rebate: A plant brings 2.")
    given = "{round: 1, phase: resources, turn: A, plants: {A: [4]}}"
    player.changing(lambda: at_position(client, rules.parent, "mine.yaml", given))
    player.play("buy coal")
    player.play("buy coal")
    player.sees(".log li:last-child", "A buys 2 coal for 2.")


def test_scrapping_dumping_and_a_rules_questions(host, sit, rules):
    client = host()
    given = (
        "{round: 2, phase: auction, order: [A, B, C], market: [13, 18, 22, 27, 33, 37, 44, 50],"
        " plants: {A: [5, 6, 12]}, fuel: {A: {coal: 3, oil: 3}}}"
    )
    at_position(client, rules.parent, "classic/germany", given)
    player = sit(client)
    player.page.click('#market [data-plant="50"]')
    player.sees("#toast", "only the lowest plants")
    for move in ("offer 13 14", "pass", "pass", "scrap 5", "dump oil", "dump coal"):
        player.play(move)
    player.sees('#players [data-player="A"] .held', "2 coal2 oil")
    player.changing(lambda: client.new("examples/easy-credit", ANN_AND_BOT | {"Cy": "simple"}))
    player.sees("#prompt", "Take a loan?")
    player.play("choose yes")
    player.sees('#players [data-player="Ann"]', "Loans: 1")


def test_the_page_follows_the_file_and_names_stay_text(client, sit, edit):
    markup = "<img src=x onerror=alert(1)>"
    client.new("mine.yaml", {markup: None, "Bob": "simple", "Cy": "simple"})
    player = sit(client)
    player.play()
    edit("start_mony: 60\n")
    player.sees(".notice.error", "mine.yaml:4:1")
    edit(f"start_money: 60\nrules:\n  ban:\n    says: {markup}\n    rule: |\n      forbid build when round > 1\n")
    player.sees(".notice.good", "reloaded")
    player.press("Rules")
    for part in ("#prompt", "#players", "#journal"):
        player.sees(part, markup)
    assert player.page.locator("img[src=x]").count() == 0
    player.press("Save scenario")
    assert player.page.get_by_label("Command").input_value() == "gridrules test scenarios/position-1.yaml"
    player.press("Copy")
    player.sees("dialog", "Copied")
    player.press("Close")
    player.press("Records")
    player.sees(".files", f"{markup}, Bob and Cy · House rules · round 1 · ")
    player.page.click('[data-key="record scenarios/position-1.yaml"]')
    player.sees("#prompt", "Position 1 of House rules")
    player.press("Reveal secrets")
    player.sees("#market", "Deck:")


@pytest.mark.slow
def test_losses_are_told_first_and_a_few_keys_build(host, sit, rules):
    client = host()
    player = sit(client)
    page = player.page

    def start(given):
        player.changing(lambda: at_position(client, rules.parent, "classic/germany", f"{{round: 2, {given}}}"))

    start("phase: auction, turn: C, market: [13, 18, 22, 27], plants: {C: [3, 4, 6]}, fuel: {C: {coal: 3}}")
    player.play("offer 13 13")
    page.click('#players [data-plant="4"]')
    player.sees("#prompt", "You would lose 3 coal")
    start("phase: bureaucracy, turn: A, cities: {A: [Essen]}, plants: {A: [13]}")
    player.press("Done: earn 10")
    player.sees("#prompt", "could power 1 and earn 22")
    assert player.game.moves == []
    start("phase: build, turn: A, cities: {A: [Duisburg]}")
    page.focus("#prompt select")
    for keys in ("Ess", "Dor"):
        page.wait_for_timeout(1100)  # a list forgets what was typed after a second
        page.keyboard.type(keys)
        player.changing(lambda: page.keyboard.press("Enter"))
    assert [move.what for _, move in player.game.moves] == ["Essen", "Dortmund"]
    assert page.locator(".house.fresh").count() == 1


@pytest.mark.slow
def test_the_new_game_dialog_keeps_the_zone_and_recovers_from_a_broken_file(client, sit, edit):
    player = sit(client)
    page = player.page
    edit("start_mony: 60\n")
    player.press("New game")
    player.sees('.problem[data-field="ruleset"] p', "In mine.yaml, line 4: ")
    edit("")
    for region in ("west", "east", "south"):
        page.get_by_label(region, exact=True).check()
    with page.expect_response("**/api/options"):
        page.get_by_label("nuclear-phase-out").check()
    page.click("dialog .primary", trial=True)
    player.changing(lambda: player.press("Start the game"))
    assert sorted(player.game.view(None).regions) == ["east", "south", "west"]


@pytest.mark.slow
def test_two_fingers_zoom_a_phones_board(host, sit, rules):
    client = host()
    at_position(client, rules.parent, "classic/germany", "{round: 2, phase: build, turn: A, cities: {A: [Kassel]}}")
    page = sit(client, 390, 844, has_touch=True, is_mobile=True).page
    name = page.locator('.city[data-city="Fulda"] .name')
    height, device = name.bounding_box()["height"], page.context.new_cdp_session(page)
    assert height >= 9
    for kind, gap in (("touchStart", 40), ("touchMove", 60), ("touchMove", 80)):
        fingers = [{"x": 195 + side * gap, "y": 300} for side in (-1, 1)]
        device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert name.bounding_box()["height"] == pytest.approx(2 * height, rel=0.15)


@pytest.mark.parametrize("example", ["trading", "action-cards"])
@pytest.mark.slow
def test_a_rulesets_own_actions_by_clicking(host, sit, example):
    client = host(f"examples/{example}")
    client.new(f"examples/{example}", dict.fromkeys(["Ann", "Bob", "Cy"]))
    seated, bot = client.table.seated.copy(), gridrules.bot("simple", seed=1)
    while not (actions := [move for move in seated.game.legal_moves().options if move.verb == "do"]):
        seated.play(bot.choose(seated.game.view(seated.game.turn)))
    client.table.start(seated)
    player = sit(client)
    page, made = player.page, len(player.game.moves)
    page.click(f'[data-key="{actions[0]}"]')
    player.settle()
    while not page.get_by_role("button", name="Do it").count():
        assert page.locator("#prompt button").count() <= 8  # a price is typed, not one of sixty buttons
        page.mouse.move(0, 0)
        page.click("[data-key=confirm]" if page.get_by_label("Amount").count() else "#prompt .options [aria-pressed]")
        player.settle()
    assert len(player.game.moves) == made
    player.changing(lambda: player.press("Do it"))
    assert [move.verb for _, move in player.game.moves[made:]] == ["do"]


@pytest.mark.slow
def test_an_automatic_rival_is_seated_with_its_money(host, sit):
    client = host("examples/solo")
    player = sit(client)
    player.play()
    money = client.table.seated.game.view(None).money("Automaton")
    player.sees('#players [data-player="Automaton"] .money', str(money))
