"""Auctioning plants, and what follows a sale: scrapping, and dumping the fuel that no longer fits.

A sale out of turn goes through the same stages, while all that it interrupted waits in `State.suspended`.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Final

from gridrules.game.moves import Bids, IllegalMove, Move, Option
from gridrules.game.phases.phase import TURN_CLOSED, Handlers, Phase, leave, number_of, plant_named, require
from gridrules.language.runtime import Failure
from gridrules.model.bidding import AUCTION, NOBODY, bid_refusal, counted_plants, legal_bids, offerable
from gridrules.model.cards import give_plant, scrap_plant
from gridrules.model.effects import AutomaticBid, Milestone, report
from gridrules.model.fleet import in_excess, shed_fuel
from gridrules.model.fuel import return_fuel
from gridrules.model.players import change_money
from gridrules.model.secrecy import MONEY, read_secret
from gridrules.model.state import State
from gridrules.model.world import FIRST_SPECIAL_CARD

BIDDING: Final = TURN_CLOSED + 1
TAKEN: Final = TURN_CLOSED + 2
OVER_LIMIT: Final = TURN_CLOSED + 3
OVERFLOW: Final = TURN_CLOSED + 4
WON: Final = TURN_CLOSED + 5
SETTLED: Final = TURN_CLOSED + 6
MAX_SUSPENDED = 50
_INTERRUPTED = ("stage", "decision", "turn", "lot", "bid", "leader", "rivals", "offerer", "sold", "questions")


class Auction(Phase):
    """Players offer in turn. Whoever buys, or passes instead of offering, leaves the phase."""

    verb = "offer"
    pass_event = "opted_out"

    def begin(self, s: State) -> None:
        super().begin(s)
        if self.world.automatic_names:
            s.waiting = tuple([player for player in s.waiting if player in self.world.contenders])

    def automatic_turn(self, s: State, owner: int) -> None:
        s.turn, plant = owner, self.world.value.wanted_plant(s, owner)
        bids = legal_bids(s, owner, plant) if plant is not None and plant in offerable(s) else []
        report(s, AutomaticBid(owner, "offer", plant, bids[0].start if bids else None))
        if bids and plant is not None:
            self.apply(s, (plant, bids[0].start))
        else:
            self._opt_out(s, owner)

    def interrupt(self, s: State) -> None:
        """Start the sale that is first in the queue. `offerer` says whether it is an auction."""
        (kind, _, (card, amount, who), _), s.questions = s.questions[0], s.questions[1:]
        if len(s.suspended) >= MAX_SUSPENDED:
            raise Failure(f"more than {MAX_SUSPENDED} sales have interrupted each other")
        s.suspended += ((s.pc, *[getattr(s, name) for name in _INTERRUPTED]),)
        s.stage, s.decision, s.questions, s.lot, s.bid, s.offerer = BIDDING, "", (), card, amount, kind
        s.leader, s.rivals = (NOBODY, who) if kind == AUCTION else (who, ())
        if kind == AUCTION:
            s.mixing += (card,)
            report(s, Milestone("auction", card))

    def _go_back(self, s: State) -> None:
        (pc, *interrupted), s.suspended = s.suspended[-1], s.suspended[:-1]
        for name, value in zip(_INTERRUPTED, interrupted, strict=True):
            setattr(s, name, value)
        if s.pc != pc:  # a rule has ended the game
            s.decision = ""

    def resume(self, s: State) -> None:
        stage = s.stage
        if stage <= TURN_CLOSED:
            super().resume(s)
        elif stage == BIDDING:
            self._next_bidder(s)
        elif stage == TAKEN:
            s.stage = OVER_LIMIT
            if bought := self.world.event.plant_bought:
                bought(s, s.leader, s.sold, s.bid)
        elif stage == OVER_LIMIT:
            self._check_limit(s)
        elif stage == OVERFLOW:
            self._shed_fuel(s)
        elif stage == WON:
            s.stage = SETTLED
            if s.offerer == AUCTION and (won := self.world.event.card_won):
                won(s, s.leader, s.sold, s.bid)
        elif s.suspended:
            self._go_back(s)
        else:
            self._close_sale(s)

    def _next_bidder(self, s: State) -> None:
        plant = s.lot
        assert plant is not None
        if not s.rivals:
            self._sell(s, plant)
        elif (bidder := s.rivals[0]) < self.world.players:
            s.turn, s.decision = bidder, "bid"
        else:
            s.turn, bids = bidder, legal_bids(s, bidder, plant)
            amount = (
                bids[0].start if bids and bids[0].start <= self.world.value.bid_limit(s, bidder, plant) > 0 else None
            )
            report(s, AutomaticBid(bidder, "bid", plant, amount))
            self._drop_out(s, None) if amount is None else self._bid(s, amount)

    def _sell(self, s: State, plant: int) -> None:
        buyer, s.lot = s.leader, None
        if buyer == NOBODY:
            s.stage = SETTLED
            if unsold := self.world.event.card_unsold:
                unsold(s, plant)
            return
        bid, price = s.bid, self._price(s, buyer, plant, s.bid)
        s.bid = min(price, s.money[buyer])
        change_money(s, buyer, -price, "plant", plant, (bid,))
        s.turn, s.sold, s.stage = buyer, plant, TAKEN if plant < FIRST_SPECIAL_CARD else WON
        give_plant(s, plant, buyer)

    def _price(self, s: State, player: int, plant: int, bid: int) -> int:
        return max(self.world.value.sale_price(s, player, plant, bid), 0) if plant < FIRST_SPECIAL_CARD else bid

    def cost(self, s: State, player: int, move: Move) -> int:
        plant, bid = plant_named(s, move.what) if move.verb == "offer" else s.lot, move.amount or 0
        if move.verb not in ("offer", "bid") or plant not in self.world.burns:
            return 0
        opening = move.verb == "offer"
        event = self.world.event.plant_offered if opening else self.world.event.bid_raised
        if event and self.world.hooks["sale_price"].reads:  # its handlers can change the price
            s = s.copy()
            s.lot, s.bid, s.leader = plant, bid, player
            event(s, player, plant, bid)
        price = self._price(s, player, plant, bid)
        if price <= bid:
            return price
        # Whoever could bid that much gets the plant for all they have, if its price is higher still.
        read_secret(s, (MONEY, player))
        return min(price, s.money[player]) if bid <= s.money[player] else price

    def _check_limit(self, s: State) -> None:
        if len(counted_plants(s, s.leader)) > self.world.value.plant_limit(s, s.leader):
            if s.leader < self.world.players:
                s.decision = "scrap"
                return
            wanted = self.world.value.plant_to_scrap(s, s.leader)
            if allowed := [plant for plant in s.plants[s.leader] if not self._scrap_refusal(s, plant)]:
                self._scrap(s, wanted if wanted in allowed else allowed[0])
                return
        self._settle(s)

    def _settle(self, s: State) -> None:
        s.stage = WON if s.suspended else SETTLED
        if over := self.world.event.sale_over:
            over(s, s.leader, s.sold)

    def _close_sale(self, s: State) -> None:
        again = self.world.override.may_buy_again
        if not (again and again(s, s.leader)):
            leave(s, s.leader)
        s.turn, s.stage = s.offerer, TURN_CLOSED
        s.bid = s.leader = s.offerer = s.sold = 0

    def _shed_fuel(self, s: State) -> None:
        if not (fuels := shed_fuel(s, s.leader)):
            s.stage = OVER_LIMIT
        elif s.leader < self.world.players:
            s.decision = "dump"
        else:
            self._dump(s, fuels[0])

    def pass_refusal(self, s: State) -> str | None:
        if s.decision == "offer":
            return super().pass_refusal(s)
        if s.decision == "bid":
            guard = self.world.guard.drop_out
            return guard(s, s.turn, s.lot or 0) if guard else None
        return f"{s.names[s.turn]} must {s.decision} first"

    def _scrap_refusal(self, s: State, plant: int) -> str | None:
        if plant == s.sold:
            return "the plant just bought cannot be scrapped"
        if plant not in counted_plants(s, s.turn):
            return f"{self.world.cards[plant]} does not count toward the limit"
        guard = self.world.guard.scrap
        return guard(s, s.turn, plant) if guard else None

    def _dump_refusal(self, s: State, fuel: int) -> str | None:
        if fuel not in in_excess(s, s.turn):
            return f"dumping {self.world.names['fuel'][fuel]} would not help the rest to fit"
        guard = self.world.guard.dump
        return guard(s, s.turn, fuel) if guard else None

    def actions(self, s: State) -> Iterator[Option]:
        names = self.world.names["plant"]
        if s.decision == "offer":
            for plant in offerable(s):
                for amounts in legal_bids(s, s.turn, plant):
                    yield Bids("offer", names[plant], amounts)
        elif s.lot is not None:
            for amounts in legal_bids(s, s.turn, s.lot):
                yield Bids("bid", None, amounts)
        elif s.decision == "scrap":
            yield from [Move("scrap", names[plant]) for plant in s.plants[s.turn] if not self._scrap_refusal(s, plant)]
        else:
            fuels = self.world.names["fuel"].items()
            yield from [Move("dump", name) for fuel, name in fuels if not self._dump_refusal(s, fuel)]

    def least(self, s: State, _: State, name: Any) -> Move | None:
        # The lot may be a card that is no plant.
        plant = s.lot if s.lot is not None and self.world.names["plant"][s.lot] == name else plant_named(s, name)
        if not (plant in offerable(s) if s.lot is None else plant == s.lot):
            return None
        bids = legal_bids(s, s.turn, plant)
        if not bids:
            return None
        return Move("offer", name, bids[0].start) if s.lot is None else Move("bid", None, bids[0].start)

    def handlers(self) -> Handlers:
        return {
            "offer": {"offer": (self.check, self.apply), "pass": (self.check_pass, self._opt_out)},
            "bid": {"bid": (self._check_bid, self._bid), "pass": (self._check_drop_out, self._drop_out)},
            "scrap": {"scrap": (self._check_scrap, self._scrap)},
            "dump": {"dump": (self._check_dump, self._dump)},
        }

    def check(self, s: State, move: Move) -> tuple[int, int]:
        plant, amount = plant_named(s, move.what), move.amount or 0
        if plant not in (available := offerable(s)):
            listed = ", ".join(str(self.world.names["plant"][each]) for each in available)
            raise IllegalMove(f"plant {move.what} is not on offer; on offer: {listed or 'none'}")
        require(bid_refusal(s, s.turn, plant, amount))
        return plant, amount

    def apply(self, s: State, checked: tuple[int, int]) -> None:
        player = s.turn
        rivals = self.world.value.bidders(s, player)
        if self.world.hooks["bidders"].overridden:
            rivals = tuple(dict.fromkeys([rival for rival in rivals if rival != player]))
        s.lot, s.bid = checked
        s.rivals, s.leader, s.offerer, s.stage, s.decision = rivals, player, player, BIDDING, ""
        if offered := self.world.event.plant_offered:
            offered(s, player, *checked)

    def _opt_out(self, s: State, player: int) -> None:
        self.finish(s, player)
        if opted_out := self.world.event.opted_out:
            opted_out(s, player)

    def _check_bid(self, s: State, move: Move) -> int:
        amount = move.amount or 0
        if reason := bid_refusal(s, s.turn, s.lot or 0, amount):
            raise IllegalMove(reason)
        return amount

    def _bid(self, s: State, amount: int) -> None:
        player = s.turn
        s.rivals = s.rivals[1:] if s.leader == NOBODY else (*s.rivals[1:], s.leader)
        s.leader, s.bid = player, amount
        if raised := self.world.event.bid_raised:
            s.decision = ""
            raised(s, player, s.lot or 0, amount)
        else:
            self._straight_to_next_bidder(s)

    def _straight_to_next_bidder(self, s: State) -> None:
        if s.rivals and s.rivals[0] < self.world.players:
            s.turn, s.decision = s.rivals[0], "bid"
        else:
            s.decision = ""

    def _check_drop_out(self, s: State, _: Move) -> None:
        if self.world.guard.drop_out:
            require(self.pass_refusal(s))

    def _drop_out(self, s: State, _: None) -> None:
        s.rivals = s.rivals[1:]
        self._straight_to_next_bidder(s)

    def _check_scrap(self, s: State, move: Move) -> int:
        if (plant := plant_named(s, move.what)) not in s.plants[s.turn]:
            raise IllegalMove(f"{s.names[s.turn]} does not own plant {move.what}")
        require(self._scrap_refusal(s, plant))
        return plant

    def _scrap(self, s: State, plant: int) -> None:
        scrap_plant(s, s.turn, plant)
        s.stage, s.decision = OVERFLOW, ""
        if scrapped := self.world.event.plant_scrapped:
            scrapped(s, s.turn, plant)

    def _check_dump(self, s: State, move: Move) -> int:
        fuel = number_of(self.world, "fuel", move.what)
        require(self._dump_refusal(s, fuel))
        return fuel

    def _dump(self, s: State, fuel: int) -> None:
        return_fuel(s, s.turn, fuel, 1)
        s.decision = ""
