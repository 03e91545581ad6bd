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
        page.goto(client.url)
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
        page, view = self.page, self.game.view(None)
        if move.verb == "offer":
            page.click(f'#market [data-plant="{move.what}"]')
        elif move.verb == "scrap":
            page.click(f'#players [data-plant="{move.what}"]')
        elif move.what in view.houses:
            page.click(f'.city[data-city="{move.what}"] .name')
        if move.verb in ("offer", "bid"):
            if page.inner_text("[data-key=confirm]").split()[-1] != str(move.amount):
                page.get_by_label("Amount").fill(str(move.amount))
            page.click("[data-key=confirm]")
        elif move.verb == "buy":
            page.click(f'#fuel .track.open[data-buys="{move}"] .next')
        else:
            page.click(f'#prompt [data-key="{move}"]')

    def sees(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)
