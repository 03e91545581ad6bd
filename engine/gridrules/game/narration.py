"""Tells a move in plain words, from the effect log alone, and leaves out what the hearer may not know."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple, TypeGuard

from gridrules.game.moves import PASS, VERBS, Move
from gridrules.game.view import View
from gridrules.language.syntax import Rule
from gridrules.language.types import Type
from gridrules.model.effects import Acted, Announcement, AutomaticBid, Effect, Fired, Milestone, Payment, Transfer
from gridrules.model.naming import in_plain_words, name_of, worded
from gridrules.model.secrecy import ALL_SEEING, Viewer, knows, sees_card, sees_money
from gridrules.model.state import Secrets
from gridrules.model.world import BOX, DECK, FIRST_SPECIAL_CARD, MARKET, SUPPLY, Place
from gridrules.source.wording import capitalised, counted, in_words, plural, spoken


class Account(NamedTuple):
    """A move and all that it did, secrets included, between an onlooker's views."""

    move: Move
    before: View
    effects: list[Effect]
    after: View


class Sentence(NamedTuple):
    """`rule` is the one that did it, if the hearer may know, unless it is the base's or an edition's."""

    text: str
    rule: str | None = None

    def __str__(self) -> str:
        return f"{self.text[:-1]} ({self.rule})." if self.rule else self.text


class _Likeness(NamedTuple):
    """Effects in a row that have the same likeness are told together."""

    kind: type[Effect]
    rule: str | None
    details: object = None


def _for_own_tokens(effect: Effect) -> TypeGuard[Payment]:
    return isinstance(effect, Payment) and effect.purpose == "fuel" and effect.rule is None


class Narrator:
    """Tells an account to the player in a seat, to an onlooker (None), or to the ALL_SEEING."""

    def __init__(self, account: Account, seat: Viewer) -> None:
        self._account, self._seat, self._state = account, seat, account.after._state
        self._special = account.after._machine.program.special_rules
        payments = (effect for effect in account.effects if isinstance(effect, Payment))
        self._paid_for = {(paid.purpose, paid.thing, Place("player", paid.owner), paid.rule) for paid in payments}
        self._named = {rule.name for rule in self.rules()}

    def sentences(self) -> list[Sentence]:
        """The move first, then its consequences."""
        told, effects = list(self._opening()), self._account.effects
        if tokens := list(filter(_for_own_tokens, effects)):
            told.append(Sentence(f"{self._payment(tokens)}."))
        news = [effect for effect in effects if self._is_news(effect)]
        for likeness, group in groupby(news, self._likeness):
            alike = list(group)
            if transfers := [effect for effect in alike if isinstance(effect, Transfer)]:
                texts = [self._transfers(transfers)]
            elif payments := [effect for effect in alike if isinstance(effect, Payment)]:
                texts = [self._payment(payments)]
            else:
                texts = list(map(self._single, alike))
            told += (Sentence(f"{text}.", likeness.rule) for text in texts)
        return told

    def rules(self) -> list[Rule]:
        """The rules beyond the edition's that did something, or settled one of the move's figures."""
        amounts, names = VERBS[self._account.move.verb].amounts, set[str | None]()
        for effect in filter(self._knows, self._account.effects):
            if isinstance(effect, Acted):
                names.add(effect.rule)
            elif isinstance(effect, Fired) and (site := effect.site).kind == "override" and site.subject in amounts:
                names.add(site.rule.name if site.rule else None)
        return [rule for name, rule in sorted(self._special.items()) if name in names]

    def _knows(self, effect: Effect) -> bool:
        return self._account.after._ask(knows, self._seat, effect.secrets)

    def _name(self, kind: str, thing: int) -> str:
        return str(name_of(self._state, kind, thing))

    def told_in_private(self) -> list[str]:
        """What rules `tell` this seat alone."""
        said = (effect for effect in self._account.effects if isinstance(effect, Announcement))
        return [f"{self._single(told)}." for told in said if told.hearer is not None and told.hearer == self._seat]

    def _opening(self) -> Iterator[Sentence]:
        move, before = self._account.move, self._account.before
        machine, s = before._machine, before._state
        template = VERBS[before.decision].passed if move == PASS else VERBS[move.verb].told
        what, question, hears_secrets = move.what, "", self._seat is ALL_SEEING or s.is_to_move(self._seat)
        if s.questions:
            asked, question = machine.questions.current(s), before._ask(machine.questions.words, self._seat)
            if asked.hidden and not hears_secrets:
                template = 'answers "{question}" in secret'
            elif asked.type.name == "plant" and move != PASS:
                (card,) = before._ask(machine.questions.check_answer, move)
                what = self._answer(asked.type, card, before._ask(machine.questions.secret_of, card))
        elif move.verb == "do":
            action, chosen = before._ask(machine.own_actions.check, move)
            secrets = before._ask(machine.own_actions.secrets_of, action, chosen)
            questions = [machine.program.compiled.questions[number] for number in action.questions]
            known = [
                self._answer(asked.type, answer, secret)
                for asked, answer, secret in zip(questions, chosen[1:], secrets, strict=False)
                if hears_secrets or not asked.hidden
            ]
            what = f"{spoken(action.rule.name)}: {', '.join(known)}" if known else spoken(action.rule.name)
        elif VERBS[move.verb].about == "plant":
            what = before.card(move.what)
        if template:
            fuels = f" on {in_words(move.fuels)}" if move.fuels else ""
            who = before.turn if before.actor == before.turn else f"{before.turn}, for {before.actor},"
            yield Sentence(f"{who} {template.format(what=what, amount=move.amount, fuels=fuels, question=question)}.")

    def _answer(self, kind: Type, answer: Any, secret: Secrets) -> str:
        is_known = self._account.before._state.is_to_move(self._seat) or self._account.after._ask(
            knows, self._seat, secret
        )
        return in_plain_words(self._state, kind, answer) if is_known else "a face-down card"

    def _is_news(self, effect: Effect) -> bool:
        match effect:
            case Payment(purpose=None):
                return self._figure([effect]) is not None and effect.asked != 0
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
        rule = effect.rule if effect.rule in self._named else None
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
        who, price = self._name("player", first.owner), "a hidden price" if figure is None else -figure
        via = f" via {via}" if via and first.rule is None else ""
        exact = self._account.after._ask(sees_money, self._seat, first.owner)
        match first.purpose:
            case "fuel":
                tokens = sum(len(payment.printed) for payment in payments)
                return f"{who} buys {tokens} {self._name('fuel', first.thing)}{via} for {price}"
            case "city":
                return f"{who} builds in {self._name('city', first.thing)}{via} for {price}"
            case "counter":
                return f"{who} buys {self._state.world.counters[first.thing].counted(len(payments))} for {price}"
            case "plant":
                card, (bid,) = self._state.world.cards[first.thing], first.printed
                after_bid = "" if price == bid else f", after a bid of {bid}"
                if not exact and figure is not None and -figure > bid:  # they may have paid less
                    return f"{who} buys {card}, and is charged {price}{after_bid}"
                return f"{who} buys {card} for {price}{after_bid}"
            case "income":
                cities = counted(first.thing, "city", "cities")
                if figure is None:
                    return f"{who} is paid a hidden amount"
                return f"{who} powers {cities} and {'earns' if figure >= 0 else 'pays'} {abs(figure)}"
        assert figure is not None
        if figure != (asked := sum(payment.asked for payment in payments)):
            return f"{who} is charged {-asked}, and pays {-figure}, which is all they have"
        return f"{who} {'receives' if figure > 0 else 'pays' if exact else 'is charged'} {abs(figure)}"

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
        if kind == "counter":
            return _counters_moved(things, origin, giver, destination, taker)
        if destination.kind == "player":
            verb = "gets" if kind == "city" else "takes"
            return f"{taker} {verb} {things} from {giver}" if origin.kind == "player" else f"{taker} {verb} {things}"
        if origin.kind == "player":
            if kind == "plant" and alike[0].thing >= FIRST_SPECIAL_CARD and destination.number != BOX:
                return f"{giver} puts {things} on {taker}"
            verb = "loses" if alike[0].rule else "scraps" if kind == "plant" else "gives up"
            return f"{giver} {verb} {things}"
        if kind == "fuel":
            market, verb = (taker, "gains") if origin == SUPPLY else (giver, "loses")
            return f"{capitalised(market)} {verb} {things}"
        ends = {MARKET: "drawn" if origin.number == DECK else f"moved to {taker}", BOX: "put out of the game"}
        what = ends.get(destination.number, f"moved to {taker}")
        return f"{capitalised(things)} {plural(len(alike), 'is', 'are')} {what}"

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
        return "the supply" if place == SUPPLY else self._name(place.kind, place.number)


def _counters_moved(things: str, origin: Place, giver: str, destination: Place, taker: str) -> str:
    if destination == SUPPLY:
        return f"{capitalised(giver) if origin.kind == 'plant' else giver} loses {things}"
    if origin == SUPPLY:
        return f"{capitalised(taker) if destination.kind == 'plant' else taker} gets {things}"
    if destination.kind == "player":
        return f"{taker} takes {things} from {giver}"
    return f"{giver} puts {things} {'in' if destination.kind == 'city' else 'on'} {taker}"
