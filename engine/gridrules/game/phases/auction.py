"""Auctioning plants.

In turn, each player offers a plant or leaves the phase. An offer goes through these stages:

    BIDDING      the rivals bid or drop out until none is left; the leader then pays, and takes the plant
    BOUGHT       the rules hear of the purchase
    SCRAPPING    a buyer who has too many plants scraps one, and then
    DUMPING      gives up the fuel that no longer fits, before the plants are counted again
    SOLD         the buyer leaves the phase, and the next turn starts

A rule can also start a sale out of turn, in any phase. It goes through the same stages, with WON (the rules hear who
won the card) before SOLD, and ends by going back to what it interrupted. That card need not be a plant.

`s` is the game's state, whose fields `model/state.py` explains. From BOUGHT on, `s.turn` is the buyer and `s.bid` is
what they paid. Besides players, a ruleset can have automatic owners: one for which `mover_for` gives no player decides
by its rules' values.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, Final

from gridrules.game.moves import Bids, IllegalMove, Move, Option
from gridrules.game.phases.phase import TURN_CLOSED, Handler, Handlers, Phase, leave, number_of, plant_named, refuse_if
from gridrules.language.syntax import Rule
from gridrules.model.bidding import bid_refusal, counted_plants, legal_bids, offerable
from gridrules.model.cards import give_plant, scrap_plant
from gridrules.model.effects import AutomaticBid, Milestone, report
from gridrules.model.fleet import in_excess, shed_fuel
from gridrules.model.fuel import return_fuel
from gridrules.model.hooks import UnusableValue
from gridrules.model.played_owners import mover_for, played_outsiders
from gridrules.model.players import change_money
from gridrules.model.secrecy import MONEY, read_secret
from gridrules.model.state import Interruption, QueuedSale, State
from gridrules.model.world import FIRST_SPECIAL_CARD

BIDDING: Final = "bidding"
BOUGHT: Final = "bought"
SCRAPPING: Final = "scrapping"
DUMPING: Final = "dumping"
WON: Final = "won"
SOLD: Final = "sold"
MAX_SUSPENDED = 50


class Auction(Phase):
    verb = "offer"

    def begin(self, s: State) -> None:
        """An automatic owner gets a turn only if it can win the game, or if a player makes its moves."""
        super().begin(s)
        bidders = self.world.contenders + played_outsiders(s)
        s.waiting = tuple([owner for owner in s.waiting if owner in bidders])

    def resume(self, s: State) -> None:
        if s.stage == BIDDING:
            self._next_bidder(s)
        elif s.stage == BOUGHT:
            self._announce_purchase(s)
        elif s.stage == SCRAPPING:
            self._check_plant_limit(s)
        elif s.stage == DUMPING:
            self._shed_fuel(s)
        elif s.stage == WON:
            self._announce_win(s)
        elif s.stage == SOLD and s.suspended:
            self._end_interruption(s)
        elif s.stage == SOLD:
            self._close_turn(s)
        else:
            super().resume(s)

    def handlers(self) -> Handlers:
        return {
            "offer": {
                "offer": Handler(self._check_offer, self._offer),
                "pass": Handler(self.check_pass, self._opt_out),
            },
            "bid": {"bid": Handler(self._check_bid, self._bid), "pass": Handler(self.check_pass, self._drop_out)},
            "scrap": {"scrap": Handler(self._check_scrap, self._scrap)},
            "dump": {"dump": Handler(self._check_dump, self._dump)},
        }

    # What players can ask

    def actions(self, s: State) -> Iterator[Option]:
        names = self.world.names["plant"]
        if s.decision == "offer":
            for plant in offerable(s):
                for amounts in legal_bids(s, s.turn, plant):
                    yield Bids("offer", names[plant], amounts)
        elif s.decision == "bid":
            for amounts in legal_bids(s, s.turn, _lot(s)):
                yield Bids("bid", None, amounts)
        elif s.decision == "scrap":
            yield from [Move("scrap", names[plant]) for plant in self._may_scrap(s)]
        else:
            fuels = self.world.names["fuel"].items()
            yield from [Move("dump", name) for fuel, name in fuels if not self._dump_refusal(s, fuel)]

    def rule_against_passing(self, s: State) -> Rule | None:
        if s.decision == "offer":
            return super().rule_against_passing(s)
        guard = self.world.guard.drop_out
        return guard(s, s.turn, _lot(s)) if guard and s.decision == "bid" else None

    def pass_refusal(self, s: State) -> str | None:
        if s.decision in ("scrap", "dump"):
            return f"{s.names[s.turn]} must {s.decision} first"
        return super().pass_refusal(s)

    def least_bid(self, s: State, name: Any) -> Move | None:
        """The lowest legal offer of the plant with this name or, if it is the lot, the lowest legal bid."""
        if s.lot is None:
            plant = plant_named(s, name)
            bids = legal_bids(s, s.turn, plant) if plant is not None and plant in offerable(s) else []
            return Move("offer", name, bids[0].start) if bids else None
        # The lot may be a card that is no plant, which `plant_named` need not find.
        is_the_lot = name == self.world.names["plant"][s.lot] or plant_named(s, name) == s.lot
        bids = legal_bids(s, s.turn, s.lot) if is_the_lot else []
        return Move("bid", None, bids[0].start) if bids else None

    def cost(self, s: State, player: int, move: Move) -> int:
        """What the player would pay if this offer or bid were to win."""
        if move.verb == "offer":
            plant, event = plant_named(s, move.what), self.world.event.plant_offered
        elif move.verb == "bid":
            plant, event = s.lot, self.world.event.bid_raised
        else:
            return 0
        if plant is None:
            return 0
        bid = move.amount or 0
        if event and self.world.hooks["sale_price"].reads:  # the price reads the state, which the event can change
            s = s.copy()
            s.lot, s.bid, s.leader = plant, bid, player
            event(s, player, plant, bid)
        price = self._price(s, player, plant, bid)
        if price <= bid:
            return price
        # Whoever could bid that much gets the plant for all they have, if its price is higher still.
        read_secret(s, (MONEY, player))  # notes that the result tells of their money, which may be hidden
        return min(price, s.money[player]) if bid <= s.money[player] else price

    # Offering

    def _check_offer(self, s: State, move: Move) -> tuple[int, int]:
        plant, amount, available = plant_named(s, move.what), move.amount or 0, offerable(s)
        if plant is None or plant not in available:
            listed = ", ".join([str(self.world.names["plant"][other]) for other in available])
            raise IllegalMove(f"plant {move.what} is not on offer; on offer: {listed or 'none'}")
        refuse_if(bid_refusal(s, s.turn, plant, amount))
        return plant, amount

    def _offer(self, s: State, offer: tuple[int, int]) -> None:
        plant, amount = offer
        player = s.turn
        # A rule's list of bidders may name somebody twice, or name the player who offers.
        s.rivals = tuple(dict.fromkeys([rival for rival in self.world.value.bidders(s, player) if rival != player]))
        s.lot, s.bid, s.leader, s.offerer = plant, amount, player, player
        s.stage, s.decision = BIDDING, ""
        if offered := self.world.event.plant_offered:
            offered(s, player, plant, amount)

    def _opt_out(self, s: State, player: int) -> None:
        self.finish(s, player)
        if opted_out := self.world.event.opted_out:
            opted_out(s, player)

    def automatic_turn(self, s: State, owner: int) -> None:
        """An automatic owner offers the plant that it wants at the least bid, or opts out if it cannot."""
        s.turn = owner
        plant = self.world.value.wanted_plant(s, owner)
        if plant is not None and plant in offerable(s) and (bids := legal_bids(s, owner, plant)):
            report(s, AutomaticBid(owner, "offer", plant, bids[0].start))
            self._offer(s, (plant, bids[0].start))
        else:
            report(s, AutomaticBid(owner, "offer", plant, None))
            self._opt_out(s, owner)

    # Bidding

    def _next_bidder(self, s: State) -> None:
        if not s.rivals:
            self._sell(s)
            return
        s.turn = s.rivals[0]
        if mover_for(s, s.turn) is not None:
            s.decision = "bid"
        else:
            self._bid_automatically(s, s.turn, _lot(s))

    def _bid_automatically(self, s: State, owner: int, plant: int) -> None:
        """An automatic owner raises by the least, up to its limit. With a limit of 0, it never bids."""
        bids = legal_bids(s, owner, plant)
        if bids and self.world.value.bid_limit(s, owner, plant) >= max(bids[0].start, 1):
            report(s, AutomaticBid(owner, "bid", plant, bids[0].start))
            self._bid(s, bids[0].start)
        else:
            report(s, AutomaticBid(owner, "bid", plant, None))
            self._drop_out(s, owner)

    def _check_bid(self, s: State, move: Move) -> int:
        amount = move.amount or 0
        refuse_if(bid_refusal(s, s.turn, _lot(s), amount))
        return amount

    def _bid(self, s: State, amount: int) -> None:
        """The first of the rivals takes the lead, and whoever had it becomes the last."""
        s.rivals = s.rivals[1:] if s.leader is None else (*s.rivals[1:], s.leader)
        s.leader, s.bid, s.decision = s.turn, amount, ""
        if raised := self.world.event.bid_raised:
            raised(s, s.turn, _lot(s), amount)

    def _drop_out(self, s: State, _player: int) -> None:
        s.rivals, s.decision = s.rivals[1:], ""

    # Selling

    def _sell(self, s: State) -> None:
        card, buyer, bid = _lot(s), s.leader, s.bid
        s.lot = None
        if buyer is None:  # nobody bid in an auction out of turn
            s.stage = SOLD
            if unsold := self.world.event.card_unsold:
                unsold(s, card)
            return
        price = self._price(s, buyer, card, bid)
        s.turn, s.sold, s.bid = buyer, card, min(price, s.money[buyer])
        s.stage = BOUGHT if _is_plant(card) else WON
        change_money(s, buyer, -price, "plant", card, (bid,))  # takes no more than they have
        give_plant(s, card, buyer)

    def _price(self, s: State, player: int, card: int, bid: int) -> int:
        """Rules can set a plant's price apart from the bid. Any other card costs what was bid."""
        return max(self.world.value.sale_price(s, player, card, bid), 0) if _is_plant(card) else bid

    def _announce_purchase(self, s: State) -> None:
        s.stage = SCRAPPING
        if bought := self.world.event.plant_bought:
            bought(s, s.turn, _sold(s), s.bid)

    def _announce_sale_over(self, s: State) -> None:
        s.stage = WON if s.suspended else SOLD
        if over := self.world.event.sale_over:
            over(s, s.turn, _sold(s))

    def _close_turn(self, s: State) -> None:
        """The buyer leaves the phase. The turn that ends is the offerer's, who may have been outbid and so stay."""
        buyer, may_buy_again = s.turn, self.world.override.may_buy_again
        if not (may_buy_again and may_buy_again(s, buyer)):
            leave(s, buyer)
        assert s.offerer is not None
        s.turn, s.stage = s.offerer, TURN_CLOSED
        s.bid, s.leader, s.offerer, s.sold = 0, None, None, None

    # Scrapping

    def _check_plant_limit(self, s: State) -> None:
        buyer = s.turn
        if len(counted_plants(s, buyer)) <= self.world.value.plant_limit(s, buyer):
            self._announce_sale_over(s)
        elif mover_for(s, buyer) is not None:
            s.decision = "scrap"
        else:
            self._scrap_automatically(s)

    def _scrap_automatically(self, s: State) -> None:
        wanted, allowed = self.world.value.plant_to_scrap(s, s.turn), self._may_scrap(s)
        if allowed:
            self._scrap(s, wanted if wanted in allowed else allowed[0])
        else:
            self._announce_sale_over(s)

    def _may_scrap(self, s: State) -> list[int]:
        return [plant for plant in s.plants[s.turn] if not self._scrap_refusal(s, plant)]

    def _scrap_refusal(self, s: State, plant: int) -> str | None:
        if plant == s.sold:
            return "the plant just bought cannot be scrapped"
        if plant not in counted_plants(s, s.turn):
            return f"{self.world.cards[plant]} does not count toward the limit"
        if (guard := self.world.guard.scrap) and (rule := guard(s, s.turn, plant)):
            return rule.says
        return None

    def _check_scrap(self, s: State, move: Move) -> int:
        plant = plant_named(s, move.what)
        if plant is None or plant not in s.plants[s.turn]:
            raise IllegalMove(f"{s.names[s.turn]} does not own plant {move.what}")
        refuse_if(self._scrap_refusal(s, plant))
        return plant

    def _scrap(self, s: State, plant: int) -> None:
        scrap_plant(s, s.turn, plant)
        s.stage, s.decision = DUMPING, ""
        if scrapped := self.world.event.plant_scrapped:
            scrapped(s, s.turn, plant)

    # Dumping

    def _shed_fuel(self, s: State) -> None:
        """Return the fuel that does not fit. The buyer is asked only where there is a choice of which."""
        choices = shed_fuel(s, s.turn)
        if not choices:
            s.stage = SCRAPPING
        elif mover_for(s, s.turn) is not None:
            s.decision = "dump"
        else:
            self._dump(s, choices[0])

    def _dump_refusal(self, s: State, fuel: int) -> str | None:
        if fuel not in in_excess(s, s.turn):
            return f"dumping {self.world.names['fuel'][fuel]} would not help the rest to fit"
        if (guard := self.world.guard.dump) and (rule := guard(s, s.turn, fuel)):
            return rule.says
        return None

    def _check_dump(self, s: State, move: Move) -> int:
        fuel = number_of(self.world, "fuel", move.what)
        refuse_if(self._dump_refusal(s, fuel))
        return fuel

    def _dump(self, s: State, fuel: int) -> None:
        return_fuel(s, s.turn, fuel, 1)
        s.decision = ""

    # Sales out of turn

    def interrupt(self, s: State, sale: QueuedSale) -> None:
        """Set aside whatever is going on, and start the sale. One that has its buyer already finds no rivals."""
        if len(s.suspended) >= MAX_SUSPENDED:
            raise UnusableValue(f"more than {MAX_SUSPENDED} sales have interrupted each other", "auction", "acquire")
        is_auction = sale.buyer is None
        set_aside = Interruption(
            by_auction=is_auction,
            pc=s.pc,
            stage=s.stage,
            decision=s.decision,
            turn=s.turn,
            questions=s.questions,
            lot=s.lot,
            bid=s.bid,
            leader=s.leader,
            rivals=s.rivals,
            offerer=s.offerer,
            sold=s.sold,
        )
        s.suspended += (set_aside,)
        s.stage, s.decision, s.questions = BIDDING, "", ()
        s.lot, s.bid, s.leader, s.rivals, s.offerer = sale.card, sale.price, sale.buyer, sale.bidders, None
        if is_auction:
            s.shuffle_history += (sale.card,)  # everybody sees the card, even if it lies in a hidden pile
            report(s, Milestone("auction", sale.card))

    def _announce_win(self, s: State) -> None:
        s.stage = SOLD
        if s.suspended[-1].by_auction and (won := self.world.event.card_won):
            won(s, s.turn, _sold(s), s.bid)

    def _end_interruption(self, s: State) -> None:
        before, s.suspended = s.suspended[-1], s.suspended[:-1]
        s.stage, s.turn, s.questions = before.stage, before.turn, before.questions
        s.lot, s.bid, s.leader, s.rivals = before.lot, before.bid, before.leader, before.rivals
        s.offerer, s.sold = before.offerer, before.sold
        game_has_ended = s.pc != before.pc
        s.decision = "" if game_has_ended else before.decision


def _is_plant(card: int) -> bool:
    return card < FIRST_SPECIAL_CARD


def _lot(s: State) -> int:
    """The card under the hammer, while the bidding lasts."""
    assert s.lot is not None
    return s.lot


def _sold(s: State) -> int:
    """The card that has changed hands, once the bidding is over."""
    assert s.sold is not None
    return s.sold
