"""The table's routes. A request that acts on the game names the `version` that its page shows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any, Literal

import segno
from pydantic import AfterValidator, Field
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import PlainTextResponse
from starlette.routing import BaseRoute, Mount, Route

from gridrules.bots import BUILT_IN_BOTS
from gridrules.bots.seated_game import SeatedGame
from gridrules.game.choices import next_argument
from gridrules.game.previews import Previewer
from gridrules.game.view import View
from gridrules.ruleset.parts import MAX_PLAYERS
from gridrules.web.common import Refusal
from gridrules.web.common.json_api import Handler, SizeLimit, json_route, page_routes
from gridrules.web.common.request_checks import OwnPageOnly
from gridrules.web.table import new_game
from gridrules.web.table.admission import NOT_INVITED, RequestQueue
from gridrules.web.table.game_table import GameTable
from gridrules.web.table.invitations import ENTRANCE, HOST, Visitor, visitors
from gridrules.web.table.reviewing import RecordList, Reviewer
from gridrules.web.table.saving import save_scenario

_SIZE_LIMIT = SizeLimit(16_000, "a request may have at most 16,000 bytes")


def _built_in(bot: str) -> str:
    if bot not in BUILT_IN_BOTS:
        raise ValueError("there is no such built-in bot")
    return bot


Json = dict[str, Any]
Text = Annotated[str, Field(max_length=500)]
Texts = Annotated[Sequence[Text], Field(max_length=300)]
Count = Annotated[int, Field(ge=0)]
Seed = Annotated[int, Field(ge=-(2**53), le=2**53)]  # JavaScript holds no larger number exactly
BotName = Annotated[str, AfterValidator(_built_in)]


@dataclass
class ChosenSeat:
    name: Text
    bot: BotName | None = None


class _Handlers:
    def __init__(self, table: GameTable) -> None:
        self._table, self._folder = table, table.folder
        self._reviewer, self._records = Reviewer(table), RecordList(table.folder)

    def _table_at(self, version: str, exactly: bool = False) -> GameTable:
        self._table.require_current(version, exactly)
        return self._table

    def table(self, visitor: Visitor, revision: Text | None = None, wait: bool = False) -> Json:
        """The page, unless it is at this revision already. The queue has seen to `wait`."""
        self._table.reload()
        self._table.tick()
        return {} if revision == self._table.revision else self._table.page(visitor)

    def why(self, visitor: Visitor, version: Text, move: Text) -> Json:
        return {"why": self._view(visitor, version).why_not(move)}

    def preview(self, visitor: Visitor, version: Text, move: Text) -> Json:
        """Why the move is refused, or else what it would do, or which argument an action needs next."""
        if version != self._table.version:  # nobody pressed anything, so there is nothing to refuse
            return {}
        view = self._view(visitor, version)
        if why := view.why_not(move):
            return {"why": why}
        if argument := next_argument(view, move):
            return {"argument": argument}
        return {"preview": Previewer(view).preview(move)}

    def _view(self, visitor: Visitor, version: str) -> View:
        table = self._table_at(version, exactly=True)
        return table.seated.game.view(table.viewer(visitor))

    def move(self, visitor: Visitor, version: Text, move: Text) -> Json:
        self._table_at(version, exactly=True).play(move, visitor)
        return self._table.page(visitor)

    def bots(self, host: Visitor, version: Text, span: Literal["turn", "round", "all"]) -> Json:
        self._table_at(version).let_bots_play(span)
        return self._table.page(host)

    def undo(self, visitor: Visitor, version: Text, anyway: bool = False) -> Json:
        self._table_at(version, exactly=visitor != HOST).undo(visitor, anyway)
        return self._table.page(visitor)

    def redo(self, visitor: Visitor, version: Text) -> Json:
        self._table_at(version, exactly=True).redo(visitor)
        return self._table.page(visitor)

    def reveal(self, host: Visitor, version: Text, revealed: bool) -> Json:
        self._table_at(version).reveal(revealed)
        return self._table.page(host)

    def deal_again(self, host: Visitor, version: Text) -> Json:
        self._table_at(version).deal_again()
        return self._table.page(host)

    def hand_over(self, host: Visitor, version: Text, player: Text, bot: BotName | None) -> Json:
        self._table_at(version).hand_over(player, bot)
        return self._table.page(host)

    def pace(self, host: Visitor, version: Text, milliseconds: Annotated[Count, Field(le=60_000)]) -> Json:
        self._table_at(version).set_pace(milliseconds / 1000)
        return self._table.page(host)

    def seats(self, host: Visitor, renew: Text | None = None) -> Json:
        """Each seat with its bot, and with its link if the table has invitations. `renew` is the label of a link."""
        table, invitations = self._table, self._table.invitations
        guests = {guest.label: guest for guest in visitors(table.seated.game.players) if guest != host}
        if renew is not None:
            if not invitations or renew not in guests:
                raise Refusal(404, "there is no such link")
            invitations.renew(guests[renew])
        rows: list[Json] = []
        for label, guest in guests.items():
            row: Json = {"label": label, "player": guest.player, "bot": table.seated.bots.get(guest.player or "")}
            if invitations:
                rows.append(row | {"link": invitations.link(guest), "present": invitations.is_present(guest)})
            elif guest.player:
                rows.append(row)
        return {"seats": rows, "bots": list(BUILT_IN_BOTS), "pace": round(table.pace * 1000)}

    def qr_code(self, host: Visitor, link: Text) -> Json:
        return {"picture": segno.make_qr(link).png_data_uri(scale=8)}

    def menu(self, host: Visitor) -> Json:
        return new_game.menu(self._folder, self._table.seated, bool(self._table.invitations))

    def options(
        self, host: Visitor, ruleset: Text, players: Count, modules: Texts = (), edition: Text | None = None
    ) -> Json:
        return new_game.options(self._folder, new_game.ChosenRules(ruleset, modules, edition), players)

    def new(
        self,
        host: Visitor,
        version: Text,
        ruleset: Text,
        seats: Annotated[list[ChosenSeat], Field(min_length=1, max_length=MAX_PLAYERS)],
        modules: Texts = (),
        edition: Text | None = None,
        regions: Texts = (),
        seed: Seed | None = None,
    ) -> Json:
        table, rules = self._table_at(version), new_game.ChosenRules(ruleset, modules, edition)
        game = new_game.chosen_game(self._folder, rules, [seat.name for seat in seats], regions, seed)
        table.start(SeatedGame(game, {seat.name: seat.bot for seat in seats if seat.bot}))
        return table.page(host)

    def scenario(self, host: Visitor, version: Text) -> Json:
        return save_scenario(self._folder, self._table_at(version).seated.game)

    def records(self, host: Visitor) -> Json:
        return self._records.listing(self._table.seated.game.ruleset)

    def review(self, host: Visitor, file: str | None, document: Count, at: Count) -> Json:
        return self._reviewer.page(file, document, at)

    def play_on(self, host: Visitor, version: Text, file: str | None, document: Count, at: Count) -> Json:
        self._table_at(version).start(self._reviewer.seated(file, document, at))
        return self._table.page(host)


def create_app(table: GameTable, host: str) -> Starlette:
    api, queue, invitations = _Handlers(table), RequestQueue(table), table.invitations

    def api_routes(*handlers: Handler, host_only: bool = True) -> list[Route]:
        admit = partial(queue.admit, host_only=host_only)
        return [
            json_route(handler, queue.run, _SIZE_LIMIT, name=handler.__name__.replace("_", "-"), admit=admit)
            for handler in handlers
        ]

    routes: list[BaseRoute] = [
        *api_routes(api.table, api.why, api.preview, api.move, api.undo, api.redo, host_only=False),
        *api_routes(api.bots, api.reveal, api.deal_again, api.hand_over, api.pace, api.seats, api.qr_code),
        *api_routes(api.menu, api.options, api.new, api.scenario, api.records, api.review, api.play_on),
        *page_routes("table"),
    ]
    middleware = [Middleware(OwnPageOnly, host=host, public_url=invitations.public_url if invitations else None)]
    if invitations:
        routes = [Mount(ENTRANCE, routes=routes), Mount("/", PlainTextResponse(f"Sorry, {NOT_INVITED}.", 403))]
        middleware.append(Middleware(GZipMiddleware, compresslevel=3))  # guests may be far away
    return Starlette(routes=routes, middleware=middleware)
