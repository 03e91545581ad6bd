"""Tells a move in plain words, from the effect log alone, and leaves out what the hearer may not know."""

from __future__ import annotations

from collections import Counter
from functools import partial
from itertools import groupby
from typing import NamedTuple, TypeGuard

from gridrules.game.move_words import move_words
from gridrules.game.moves import PASS, VERBS, Move
from gridrules.game.rules_at_work import rules_at_work
from gridrules.game.view import View
from gridrules.language.syntax import Rule
from gridrules.model.effects import Announcement, AutomaticBid, Effect, Milestone, Payment, Shortfall, Transfer
from gridrules.model.naming import name_of, worded
from gridrules.model.secrecy import ALL_SEEING, Viewer, knows, sees_card, sees_money
from gridrules.model.world import BOX, DECK, FIRST_SPECIAL_CARD, MARKET, SUPPLY, Place
from gridrules.source.wording import capitalised, counted, in_words, plural, spoken


class Account(NamedTuple):
    """A move and all that it did, secrets included, between an onlooker's views."""

    move: Move
    before: View
    effects: list[Effect]
    after: View


class Sentence(NamedTuple):
    """`rule` is the one that did it, if the hearer may know, unless it is the base's or an edition's.

    `about` is the owner that it begins with.
    """

    text: str
    rule: str | None = None
    about: str | None = None

    def __str__(self) -> str:
        return f"{self.text[:-1]} ({self.rule})." if self.rule else self.text


class FuelReceipt(NamedTuple):
    """`goods` is the fuel, with its source if the move names one."""

    tokens: int
    goods: str
    price: int


class _Likeness(NamedTuple):
    """Effects in a row that have the same likeness are told together."""

    kind: type[Effect]
    rule: str | None
    details: object = None


def _for_own_tokens(effect: Effect) -> TypeGuard[Payment]:
    return isinstance(effect, Payment) and effect.purpose == "fuel" and effect.rule is None


class Narrator:
    """Tells an account to the player in a seat, to an onlooker (None), or to the ALL_SEEING.

    With `as_you`, that player is "you".
    """

    def __init__(self, account: Account, seat: Viewer, *, as_you: bool = False) -> None:
        self._account, self._seat, self._state = account, seat, account.after._state
        self._you = seat if as_you else None
        payments = (effect for effect in account.effects if isinstance(effect, Payment))
        self._paid_for = {(paid.purpose, paid.thing, Place("player", paid.owner), paid.rule) for paid in payments}
        self._rules = rules_at_work(account, seat)

    def sentences(self) -> list[Sentence]:
        """The move first, then its consequences."""
        before, words = self._account.before, move_words(self._account, self._seat)
        if not words:
            return self.consequences()
        who = before.turn if before.actor == before.turn else f"{before.turn}, for {before.actor},"
        ending = ", but nothing is seen to come of it." if self._is_in_vain() else "."
        return [Sentence(f"{who} {words}{ending}", None, before.turn), *self.consequences()]

    def consequences(self) -> list[Sentence]:
        told, effects = [], self._account.effects
        if tokens := list(filter(_for_own_tokens, effects)):
            told.append(Sentence(f"{self._payment(tokens)}.", None, self._about(tokens[0])))
        news = [effect for effect in effects if self._is_news(effect)]
        for likeness, group in groupby(news, self._likeness):
            alike = list(group)
            if transfers := [effect for effect in alike if isinstance(effect, Transfer)]:
                told.append(Sentence(f"{self._transfers(transfers)}.", likeness.rule, self._about(alike[0])))
            elif payments := [effect for effect in alike if isinstance(effect, Payment)]:
                told.append(Sentence(f"{self._payment(payments)}.", likeness.rule, self._about(alike[0])))
            else:
                told += (Sentence(f"{self._single(effect)}.", likeness.rule, self._about(effect)) for effect in alike)
        return told

    def purchase(self) -> FuelReceipt | None:
        """The fuel that the move itself bought, if the hearer knows its price. A log can add several of these up."""
        payments, via = list(filter(_for_own_tokens, self._account.effects)), self._account.move.via
        if not payments or (figure := self._figure(payments)) is None:
            return None
        fuel, tokens = self._name("fuel", payments[0].thing), sum(len(payment.printed) for payment in payments)
        return FuelReceipt(tokens, f"{fuel} via {via}" if via else fuel, -figure)

    def rules(self) -> list[Rule]:
        """The rules beyond the edition's that made a difference. If an answer came to nothing, that of its question."""
        if self._is_in_vain():
            before = self._account.before
            return [before._machine.questions.current(before._state).rule]
        return self._rules

    def shortfalls(self, rule: str) -> list[str]:
        """What the rule could not move, since it was not there."""
        lacking = (effect for effect in self._account.effects if isinstance(effect, Shortfall))
        return [self._shortfall(effect) for effect in lacking if effect.rule == rule and self._knows(effect)]

    def _shortfall(self, lack: Shortfall) -> str:
        if lack.kind == "counter":
            things = self._state.world.counters[lack.thing].counted(lack.asked)
        else:
            things = f"{lack.asked} {self._name('fuel', lack.thing)}"
        outcome = f"only {lack.moved}, so no more moved" if lack.moved else "none, so nothing moved"
        return f"The rule takes {things} from {self._place(lack.origin)}, but found {outcome}."

    def _is_in_vain(self) -> bool:
        """Whether the move is an open answer that asks for something, and the hearer sees nothing come of it."""
        move, before, after = self._account.move, self._account.before._state, self._state
        if not before.questions or move == PASS or str(move.what).lower() == "no" or self._rules:
            return False
        program, asked = self._account.before._machine.program, self._account.before._machine.questions.current(before)
        goes_on = bool(after.questions) and after.question not in before.questions
        if asked.hidden or asked.action or goes_on or asked.rule.name not in program.special_rules:
            return False
        shown = (variable.slot for variable in program.compiled.variables if not variable.hidden)
        if before.zone != after.zone or any(before.variables[slot] != after.variables[slot] for slot in shown):
            return False
        return not any(map(self._is_news, self._account.effects))

    def _about(self, effect: Effect) -> str | None:
        if isinstance(effect, Transfer):
            owners = [place.number for place in (effect.destination, effect.origin) if place.kind == "player"]
            return self._name("player", owners[0]) if owners else None
        return self._name("player", effect.owner) if isinstance(effect, Payment | AutomaticBid) else None

    def _does(self, owner: int, verb: str) -> str:
        """The start of a sentence, such as "Ann takes" or "You take". The verb is given as it follows a name."""
        return f"{'You' if owner == self._you else self._name('player', owner)} {self._verb(owner, verb)}"

    def _verb(self, owner: int, verb: str) -> str:
        if owner != self._you:
            return verb
        first, *rest = verb.split()
        return " ".join(["are" if first == "is" else first.removesuffix("s"), *rest])

    def _knows(self, effect: Effect) -> bool:
        return self._account.after._ask(knows, self._seat, effect.secrets)

    def _name(self, kind: str, thing: int) -> str:
        name = str(name_of(self._state, kind, thing))
        return spoken(name) if kind == "fuel" else name

    def told_in_private(self) -> list[str]:
        """What rules `tell` this seat alone."""
        said = (effect for effect in self._account.effects if isinstance(effect, Announcement))
        return [f"{self._single(told)}." for told in said if told.hearer is not None and told.hearer == self._seat]

    def _is_news(self, effect: Effect) -> bool:
        match effect:
            case Payment(purpose=None):
                # What was asked beyond what was paid may itself be a secret.
                figure = self._figure([effect])
                return figure is not None and (effect.asked if self._knows(effect) else figure) != 0
            case Transfer(origin=origin, destination=destination):
                # What is bought is told with its payment, and what a player's run burns with the run.
                bought = (effect.kind, effect.thing, destination, effect.rule) in self._paid_for
                burnt = self._account.move.verb == "run" and destination == SUPPLY and effect.rule is None
                unseen = {origin, destination} <= self._state.world.hidden_places
                return not (bought or burnt or unseen or origin == destination)
            case Announcement():
                return effect.hearer is None or self._seat in (effect.hearer, ALL_SEEING)
        return isinstance(effect, Payment | Milestone | AutomaticBid) and not _for_own_tokens(effect)

    def _likeness(self, effect: Effect) -> _Likeness:
        rule = effect.rule if any(rule.name == effect.rule for rule in self._rules) else None
        if isinstance(effect, Payment):
            return _Likeness(Payment, rule, (effect.owner, effect.purpose, effect.thing, effect.asked > 0))
        if isinstance(effect, Transfer):
            return _Likeness(Transfer, rule, (effect.kind, effect.origin, effect.destination))
        return _Likeness(type(effect), rule)

    def _figure(self, payments: list[Payment]) -> int | None:
        """What was paid, or for whoever cannot see the purse, what was asked. None if even that tells a secret."""
        owner = payments[0].owner
        if self._account.after._ask(sees_money, self._seat, owner):
            return sum(payment.amount for payment in payments)
        return sum(payment.asked for payment in payments) if all(map(self._knows, payments)) else None

    def _payment(self, payments: list[Payment]) -> str:
        first, figure, via = payments[0], self._figure(payments), self._account.move.via
        does, verb = partial(self._does, first.owner), partial(self._verb, first.owner)
        price = "a hidden price" if figure is None else -figure
        via = f" via {via}" if via and first.rule is None else ""
        exact = self._account.after._ask(sees_money, self._seat, first.owner)
        match first.purpose:
            case "fuel":
                tokens = sum(len(payment.printed) for payment in payments)
                return f"{does('buys')} {tokens} {self._name('fuel', first.thing)}{via} for {price}"
            case "city":
                return f"{does('builds')} in {self._name('city', first.thing)}{via} for {price}"
            case "counter":
                return f"{does('buys')} {self._state.world.counters[first.thing].counted(len(payments))} for {price}"
            case "plant":
                card, (bid,) = self._state.world.cards[first.thing], first.printed
                after_bid = "" if price == bid else f", after a bid of {bid}"
                if not exact and figure is not None and -figure > bid:  # they may have paid less
                    return f"{does('buys')} {card}, and is charged {price}{after_bid}"
                return f"{does('buys')} {card} for {price}{after_bid}"
            case "income":
                cities = counted(first.thing, "city", "cities")
                if figure is None:
                    return f"{does('is paid')} a hidden amount"
                return f"{does('powers')} {cities} and {verb('earns' if figure >= 0 else 'pays')} {abs(figure)}"
        assert figure is not None
        if figure != (asked := sum(payment.asked for payment in payments)) and all(map(self._knows, payments)):
            they = "you" if first.owner == self._you else "they"
            return f"{does('is charged')} {-asked}, and {verb('pays')} {-figure}, which is all {they} have"
        if figure > 0:
            return f"{does('receives')} {figure}"
        return f"{does('pays' if exact else 'is charged')} {-figure}"

    def _single(self, effect: Effect) -> str:
        cards = self._state.world.cards
        if isinstance(effect, Announcement):
            return capitalised(worded(self._state, effect.wording, effect.figures)).removesuffix(".")
        if isinstance(effect, AutomaticBid):
            verb, plant = VERBS[effect.verb], None if effect.plant is None else cards[effect.plant]
            words = verb.passed if effect.amount is None else verb.told.format(what=plant, amount=effect.amount)
            return f"{self._name('player', effect.owner)} {words}"
        assert isinstance(effect, Milestone)
        if effect.kind == "auction":
            return f"{capitalised(str(cards[effect.value]))} is up for auction"
        if effect.kind == "attached":
            card, bearer = effect.value
            return f"{capitalised(str(cards[card]))} is attached to {cards[bearer]}"
        if effect.kind == "order":
            return f"Player order: {', '.join(self._name('player', player) for player in effect.value)}"
        return "The game is over" if effect.kind == "end" else f"{effect.kind.capitalize()} {effect.value} begins"

    def _transfers(self, alike: list[Transfer]) -> str:
        kind, origin, destination = alike[0].kind, alike[0].origin, alike[0].destination
        giver, taker, things = self._place(origin), self._place(destination), self._things(kind, alike)
        if destination.kind == "player":
            takes = self._does(destination.number, "gets" if origin == SUPPLY and kind != "fuel" else "takes")
            names_giver = origin.kind == "player" or (kind == "counter" and origin != SUPPLY)
            return f"{takes} {things} from {giver}" if names_giver else f"{takes} {things}"
        if origin.kind == "player":
            return self._parting(alike[0], things, taker)
        if kind == "counter":
            return _counters_moved(things, origin, giver, destination, taker)
        if kind == "fuel":
            market, verb = (taker, "gains") if origin == SUPPLY else (giver, "loses")
            return f"{capitalised(market)} {verb} {things}"
        ends = {MARKET: "drawn" if origin.number == DECK else f"moved to {taker}", BOX: "put out of the game"}
        what = ends.get(destination.number, f"moved to {taker}")
        return f"{capitalised(things)} {plural(len(alike), 'is', 'are')} {what}"

    def _parting(self, transfer: Transfer, things: str, taker: str) -> str:
        """An owner's things go somewhere other than to an owner."""
        kind, destination, does = transfer.kind, transfer.destination, partial(self._does, transfer.origin.number)
        is_card = kind == "plant" and transfer.thing >= FIRST_SPECIAL_CARD
        if (is_card and destination.number != BOX) or (kind == "counter" and destination != SUPPLY):
            return f"{does('puts')} {things} {'in' if destination.kind == 'city' else 'on'} {taker}"
        if transfer.rule or kind == "counter":
            return f"{does('loses')} {things}"
        return f"{does('scraps' if kind == 'plant' else 'gives up')} {things}"

    def _sees(self, card: Transfer) -> bool:
        return any(sees_card(self._state, self._seat, card.thing, end) for end in (card.origin, card.destination))

    def _things(self, kind: str, transfers: list[Transfer]) -> str:
        if kind == "plant":
            seen = [str(self._state.world.cards[transfer.thing]) for transfer in transfers if self._sees(transfer)]
            unseen = len(transfers) - len(seen)
            return in_words([*seen, counted(unseen, "face-down card")] if unseen else seen)
        counts = Counter[int]()
        for transfer in transfers:
            counts[transfer.thing] += transfer.count
        if kind == "counter":
            return in_words([self._state.world.counters[counter].counted(count) for counter, count in counts.items()])
        names = [self._name(kind, thing) for thing in counts]
        if kind == "fuel":
            return in_words([f"{count} {name}" for count, name in zip(counts.values(), names, strict=True)])
        return f"a house in {in_words(names)}"

    def _place(self, place: Place) -> str:
        if place.kind == "source":
            several = len(self._state.world.sources) > 1
            return f"the fuel market {self._name('source', place.number)}" if several else "the fuel market"
        if place.kind == "pile":
            return f"the {self._name('pile', place.number).replace('_', ' ')}"
        if place.kind == "plant":
            return str(self._state.world.cards[place.number])
        if place.kind == "player" and place.number == self._you:
            return "you"
        return "the supply" if place == SUPPLY else self._name(place.kind, place.number)


def _counters_moved(things: str, origin: Place, giver: str, destination: Place, taker: str) -> str:
    """Between the supply, plants and cities."""
    if destination == SUPPLY:
        return f"{capitalised(giver) if origin.kind == 'plant' else giver} loses {things}"
    taker = capitalised(taker) if destination.kind == "plant" else taker
    return f"{taker} gets {things}" if origin == SUPPLY else f"{taker} gets {things} from {giver}"
