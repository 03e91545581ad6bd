"""Three browsers, each with its own link, play through a restart of the real command."""

import contextlib
import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from web.clicking import click_move
from web.hosting import PATIENCE, served

import gridrules
from gridrules.game.moves import as_move

SCREENS = {"Ann": (1366, 768), "Bob": (820, 1180), "Cy": (390, 844)}
# Keeps all that the server says to the page.
LISTENER = """{
  window.heard = [];
  const pages = {};
  const fetched = window.fetch;
  window.fetch = async (...request) => {
    const response = await fetched(...request);
    const text = await response.clone().text();
    const { id, change } = JSON.parse(text);
    if (change) {
      const { changed } = await import("./table/static/changes.js");
      pages[id] = changed(pages[new URL(response.url).searchParams.get("since")], change);
    }
    heard.push(change ? JSON.stringify(pages[id]) : text);
    return response;
  };
}"""


@pytest.mark.slow
def test_three_browsers_play_sealed_bids_through_a_restart(browser, rules, edit):
    edit("""\
start_money: 900
rules:
  few: {says: Two houses each., rule: 'forbid build when network_size(player) >= 2'}
  short: {says: The game ends after one round., rule: 'on round_end when round == 1: end_game()'}
""")
    arguments = ["mine.yaml", "--module", "fast-bid", "--invite", "--players", ",".join(SCREENS)]
    adviser, bids, errors = gridrules.bot("simple", seed=1), iter(range(301, 400, 7)), []
    with contextlib.ExitStack() as tabs, contextlib.ExitStack() as server:
        host = server.enter_context(served(rules.parent, *arguments))
        host.new("mine.yaml", dict.fromkeys(SCREENS), seed=987654321, modules=["fast-bid"])
        links, pages, record = host.links, {}, rules.parent / host.page()["file"]
        for name, (width, height) in SCREENS.items():
            page = pages[name] = tabs.enter_context(browser.new_page(viewport={"width": width, "height": height}))
            page.set_default_timeout(PATIENCE * 1000)
            page.on("pageerror", errors.append)
            page.add_init_script(LISTENER)
            page.goto(links[name])
            expect(page.locator("dialog")).to_contain_text("Two houses each.")
            page.get_by_role("button", name="To the table").click()
        game, sealed, restarted, checked = gridrules.load_game(record), {}, False, 0
        while not game.over:
            version = host.page()["version"]
            for name, page in pages.items():
                page.wait_for_selector(f'body[data-version="{version}"]:not([aria-busy=true])')
                assert ("Your turn" in page.title()) == (name == game.turn)
                heard = page.evaluate("heard.splice(0)")
                secrets = [link.partition("key=")[2] for link in links.values()] + ["987654321", '"deck"']
                assert [secret for secret in secrets for text in heard if secret in text] == []
                for sent in (each for each in map(json.loads, heard) if "owners" in each):
                    assert [owner["name"] for owner in sent["owners"] if owner["money"] is not None] == [name]
                    words = json.dumps([sent[key] for key in sent if key not in ("board", "version", "revision")])
                    assert [bid for who, bid in sealed.items() if who != name and str(bid) in words] == []
                    checked += any(who != name for who in sealed)
            if len(sealed) == 2 and not restarted:
                server.close()
                expect(pages["Cy"].locator("#news")).to_contain_text("does not answer")
                host = server.enter_context(served(rules.parent, *arguments, "--port", str(urlsplit(host.url).port)))
                restarted = True
                assert host.links == links
                continue
            mover, view = game.turn, game.view(game.turn)
            move = as_move(adviser.choose(view))
            if view.question:
                sealed[mover] = next(bids)
                move = as_move(f"choose {sealed[mover]}")
            move = move._replace(amount=None) if move.verb == "buy" else move
            click_move(pages[mover], move)
            pages[mover].wait_for_selector(f'body:not([data-version="{version}"])')
            game.play(move)
            if sealed and not game.view(None).question:
                expect(pages["Ann"].locator("#journal")).to_contain_text(f"has bid {sealed[mover]}")
                sealed = {}
        assert (restarted, checked >= 6, errors) == (True, True, [])
        assert gridrules.load_game(record).moves == game.moves
        pages["Cy"].wait_for_selector(f'body[data-version="{host.page()["version"]}"]:not([aria-busy=true])')
        pages["Cy"].mouse.move(0, 0)  # or a click so soon after the last move, on the same spot, is taken for its echo
        pages["Cy"].get_by_role("button", name="How it went").click()
        expect(pages["Cy"].locator("dialog")).to_contain_text("The game ends after one round.")
        assert pages["Cy"].locator("dialog polyline").count() == 9
        pages["Bob"].goto(f"{host.url}#key={'x' * 32}")
        expect(pages["Bob"].locator("body")).to_have_text("Sorry, this table needs a link from its host.")
