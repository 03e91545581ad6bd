"""One spot of the screen, clicked twice: quickly, it makes one move; slowly, it means the same thing again."""

import pytest
from web.test_browser import at_position

pytestmark = pytest.mark.slow

AUCTION = "round: 2, phase: auction, order: [A, B, C], market: [13, 18, 22, 27, 33, 37, 44, 50]"
FULL = AUCTION + ", plants: {A: [5, 6, 12]}, fuel: {A: {coal: 3, oil: 3}}"
BOUGHT = ["offer 13 13", "pass", "pass"]
FUEL = "round: 2, phase: resources, order: [C, B, A], plants: {A: [3, 4, 6]}, fuel: {A: {coal: 3}}"
BUILD = "round: 2, phase: build, order: [C, B, A], cities: {A: [Duisburg]}"
POWER = "phase: bureaucracy, order: [A, B, C], cities: {A: [Essen, Kiel]}, plants: {A: [4, 13]}, fuel: {A: {coal: 4}}"
PASS, CONFIRM, ESSEN = "[data-key=pass]", "[data-key=confirm]", '.city[data-city="Essen"] .name'
# The position, the moves and clicks that lead up, the spot, and the moves made by quick and by slow clicks.
CASES = [
    (AUCTION, [], [], PASS, ["pass"], ["pass", "pass"]),
    (AUCTION, [], [], '#market [data-plant="18"]', [], []),
    (AUCTION, ["offer 13 13"], [], CONFIRM, ["bid 14"], ["bid 14", "bid 15"]),
    (FULL, BOUGHT, [], '[data-key="scrap 6"]', [], []),
    (FULL, [*BOUGHT, "scrap 5"], [], '[data-key="dump oil"]', ["dump oil"], ["dump oil", "dump oil"]),
    (FUEL, [], [], '[data-key="buy coal"]', ["buy coal"], ["buy coal"]),  # only one more fits
    (FUEL, [], [], PASS, ["pass"], ["pass", "pass"]),
    (BUILD, [], [], ESSEN, ["build Essen"], ["build Essen"]),
    (BUILD, [], [ESSEN], CONFIRM, ["build Essen"], ["build Essen"]),
    (BUILD, [], [], PASS, ["pass"], ["pass", "pass"]),
    (POWER, [], [], '[data-key="run 4"]', ["run 4"], ["run 4"]),
    (POWER, [], [], PASS, [], []),  # plants are idle, so it asks first
]


def click_twice(player, selector, slowly):
    page, made = player.page, len(player.game.moves)
    page.mouse.move(0, 0)
    page.locator(selector).scroll_into_view_if_needed()
    box = page.locator(selector).bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    for count in (1, 1 if slowly else 2):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        # Even a quick second click comes after the answer here, when it could do harm.
        page.wait_for_selector("body:not([aria-busy=true])")
        page.wait_for_timeout(550 if slowly and count == 1 else 0)
    return [str(move) for _, move in player.game.moves[made:]]


@pytest.mark.parametrize(
    ("screen", "positions"),
    [((1366, 650), [AUCTION, FULL, POWER]), ((820, 1180), [BUILD]), ((390, 844), [FUEL])],
    ids=["laptop", "tablet", "phone"],
)
def test_two_clicks_on_one_spot_in_every_phase(host, sit, rules, screen, positions):
    client = host()
    player = sit(client, *screen)
    for given, moves, clicks, spot, *wanted in (case for case in CASES if case[0] in positions):
        for slowly in (False, True):
            at_position(client, rules.parent, "recharged/germany", f"{{{given}}}")
            for move in moves:
                client.change("move", move=move)
            player.settle()
            if spot == ESSEN or clicks:
                player.press("Zone")
            for selector in clicks:
                player.page.click(selector)
            frame = player.page.locator("main").bounding_box()
            assert click_twice(player, spot, slowly) == wanted[slowly], (given, spot, slowly)
            assert player.page.locator("main").bounding_box() == frame


def test_a_question_koreas_fuel_and_a_held_key(host, sit, rules):
    client = host()
    client.new("examples/easy-credit", dict.fromkeys("ABC"))
    player = sit(client)
    player.sees("#prompt", "25")
    assert click_twice(player, '[data-key="choose yes"]', slowly=False) == ["choose yes"]
    assert click_twice(player, '[data-key="choose no"]', slowly=True) == ["choose no"] * 2
    player.changing(lambda: at_position(client, rules.parent, "recharged/korea", f"{{{FUEL}}}"))
    assert click_twice(player, '[data-key="buy oil via south"]', slowly=True) == ["buy oil via south"] * 2
    player.page.focus(PASS)
    for _ in range(4):
        player.page.keyboard.down("Enter")
        player.page.wait_for_selector("body:not([aria-busy=true])")
    assert [str(move) for _, move in player.game.moves[2:]] == ["pass"]
