"""Plays in a browser as a person would. A bot advises, and its move is then made by clicking."""

from playwright.sync_api import expect
from web.hosting import PATIENCE

import gridrules
from gridrules.game.moves import as_move

BROWSER_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]

# Playwright's own waits look again after pauses of up to half a second, which adds up over a game.
UNTIL_BODY_MATCHES = """([selector, seconds]) => new Promise((resolve, reject) => {
  const look = () => document.body.matches(selector) && resolve(observer.disconnect());
  const observer = new MutationObserver(look);
  observer.observe(document.body, { attributes: true });
  setTimeout(() => reject(new Error(`the page never matched ${selector}`)), seconds * 1000);
  look();
})"""


class Player:
    def __init__(self, page, client):
        self.page, self.client, self.errors = page, client, []
        self._adviser = gridrules.bot("simple", seed=1)
        page.on("console", lambda message: message.type in ("error", "warning") and self.errors.append(message.text))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("request", lambda request: request.url.startswith(client.url) or self.errors.append(request.url))
        page.goto(client.link)
        self.settle()

    @property
    def game(self):
        return self.client.table.seated.game

    def settle(self):
        """Wait until the page shows the server's position."""
        self._wait(f'[data-version="{self.client.table.version}"]')

    def _wait(self, selector):
        self.page.evaluate(UNTIL_BODY_MATCHES, [f"{selector}:not([aria-busy=true])", PATIENCE])

    def press(self, name):
        self.page.mouse.move(0, 0)
        self.page.get_by_role("button", name=name, exact=True).click()

    def changing(self, act):
        """Do something that changes the position, and wait for the new one."""
        before = self.client.table.version
        act()
        self._wait(f':not([data-version="{before}"])')

    def advice(self):
        game = self.game.copy()
        move = as_move(self._adviser.choose(game.view(game.turn)))
        return move._replace(amount=None) if move.verb == "buy" else move

    def play(self, move=None):
        move, made = as_move(move or self.advice()), len(self.game.moves)
        self.changing(lambda: self._click(move))
        assert self.game.moves[made][1] == move
        return move

    def _click(self, move):
        click_move(self.page, move)

    def sees(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)


def click_move(page, move):
    page.mouse.move(0, 0)  # or the click could be taken for the second half of a double click
    own_button = page.locator(f'#prompt [data-key="{move}"]')
    if move.verb == "offer":
        page.click(f'#market [data-plant="{move.what}"]')
    if move.verb in ("offer", "bid") or (move.verb == "choose" and page.get_by_label("Amount").count()):
        amount = str(move.what if move.verb == "choose" else move.amount)
        if page.get_by_label("Amount").input_value() != amount:
            page.get_by_label("Amount").fill(amount)
    elif move.verb == "buy":
        return page.click(f'#fuel .track.open[data-buys="{move}"] .price')
    elif move.verb in ("scrap", "run"):
        mixes = page.locator(f'#prompt [data-key="run {move.what}"][aria-pressed]').count()
        page.click(f'#players [data-plant="{move.what}"]')
        if mixes:
            page.select_option("#prompt select", str(move))
        elif move.verb == "run":
            return None
    elif move.verb == "pass":
        warned = "idle plants" in page.inner_text("#prompt")
        own_button.click()
        if not warned:
            return None
    elif page.locator(f'#prompt option[value="{move}"]').count():
        city = page.locator(f'.city[data-city="{move.what}"] .name')
        if city.count() and page.viewport_size["width"] >= 700:
            city.click()
        if page.input_value("#prompt select") != str(move):
            page.select_option("#prompt select", str(move))
    elif move.verb == "choose" and own_button.get_attribute("aria-pressed"):
        own_button.click()
    else:
        return own_button.click()
    return page.click("[data-key=confirm]")
