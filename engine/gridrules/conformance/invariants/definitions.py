"""What must be true of every game under any rules. Each invariant returns how it is broken, or nothing."""

from __future__ import annotations

import pickle
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, cast

from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.inspection import evaluate, program_of, state_of, usual_count
from gridrules.game.machine import machine_of
from gridrules.game.moves import PASS, Bids, IllegalMove, Move
from gridrules.game.phases.phase import plant_named
from gridrules.game.records.reader import as_record, resume
from gridrules.game.records.writer import record_text
from gridrules.game.sampling import shown
from gridrules.game.view import View
from gridrules.language.types import Type
from gridrules.model.counters import supply_of
from gridrules.model.secrecy import money_is_open
from gridrules.model.state import State
from gridrules.source.diagnostics import Diagnostic, RulesetError
from gridrules.source.yaml_reader import parse_yaml_documents


class Breach(NamedTuple):
    """`line` is the last line of a scenario that would show it, if the position alone does not."""

    problem: Diagnostic
    line: dict[str, Any] | None = None


# The generator picks which samples to try.
Invariant = Callable[[Game, random.Random], Breach | None]
_OTHER_MOVES_TRIED = 2


def _breach(code: str, message: str, line: dict[str, Any] | None = None) -> Breach:
    return Breach(Diagnostic(code, message), line)


def pieces_add_up(game: Game, _: random.Random | None = None) -> Breach | None:
    """Cards, tokens and houses are conserved, and nothing is negative."""
    s, world = state_of(game), state_of(game).world
    cards = [card for held in (*s.piles, *s.plants, *s.hands) for card in held]
    if len(cards) != len(world.names["plant"]) or world.names["plant"].keys() != set(cards):
        card = next(card for card in (*world.names["plant"], *cards) if cards.count(card) != 1)
        return _breach("cards-not-conserved", f"the card {world.names['plant'][card]} is in {cards.count(card)} places")
    for card, plant in s.attached:
        if not any(card in hand and plant in plants for hand, plants in zip(s.hands, s.plants, strict=True)):
            message = f"{world.cards[card]} is attached to {world.cards[plant]}, but they have different owners"
            return _breach("cards-not-conserved", message)
    if min(*s.money, *s.supply, *map(min, s.fuel), 0) < 0:
        amounts = {"the supply": s.supply} | {name: (s.money[n], *s.fuel[n]) for n, name in enumerate(s.names)}
        holder = next(name for name, held in amounts.items() if min(held) < 0)
        return _breach("negative", f"{holder} has less than nothing: {min(amounts[holder])}")
    tokens = [sum(held) for held in zip(s.supply, *s.fuel, strict=True)]
    for track in world.tracks:
        tokens[track.fuel] += s.tracks[track.number].bit_count()
    for fuel, (found, total) in enumerate(zip(tokens, world.tokens, strict=True)):
        if found != total:
            return _breach("tokens-not-conserved", f"there are {found} {world.names['fuel'][fuel]} tokens, not {total}")
    for counter, kind in enumerate(world.counters):
        if min(supply_of(s, counter), *s.counters.values(), 0) < 0:
            return _breach("tokens-not-conserved", f"more {kind.plural} are in play than there are")
    on_board = [(owner, city) for city, slots in enumerate(s.houses) for owner in slots if owner is not None]
    owned = [(owner, city) for owner, cities in enumerate(s.cities) for city in cities]
    if sorted(on_board) != sorted(owned):
        owner, city = min((Counter(on_board) - Counter(owned)) + (Counter(owned) - Counter(on_board)))
        message = f"the board and {s.names[owner]}'s network disagree about {world.names['city'][city]}"
        return _breach("houses-not-conserved", message)
    return None


def moves_are_as_listed(game: Game, chance: random.Random) -> Breach | None:
    """Somebody can move. Each listed move is accepted on a copy, and others are refused and change nothing."""
    if game.over:
        return None
    try:
        legal = game.legal_moves()
    except RuleError as problem:
        return Breach(problem.diagnostic, {"expect": {"legal": []}})
    if not legal.options:
        return _breach("stuck", f"{game.turn} has no legal move", {game.turn or "": str(PASS)})
    before, listed = state_of(game).position(), set[Move]()
    for option in legal.options:
        listed.update(map(option.at, (option.amounts[0], option.amounts[-1])) if isinstance(option, Bids) else [option])
    others = [move for move in _plausible_moves(game, legal.options, chance) if move not in legal]
    for move in (*sorted(listed, key=str), *others):
        line = {game.turn or "": str(move)}
        try:
            (game if move not in listed else game.copy()).play(move)
        except RuleError as problem:
            return Breach(problem.diagnostic, line)
        except IllegalMove as refusal:
            if move in listed:
                return _breach("listed-but-refused", f"`{move}` is listed, but refused: {refusal.reason}", line)
        else:
            if move not in listed:
                game.undo()
                return _breach("unlisted-but-accepted", f"`{move}` is not listed, but accepted", {"refuse": line})
    if state_of(game).position() != before:
        return _breach("changed", "the game was changed by a refused move, or by a move on a copy of it")
    return None


def rules_survive(move: Move) -> Invariant:
    """No rule fails on this move. It lets such a failure be cut down like any other."""

    def invariant(game: Game, _: random.Random) -> Breach | None:
        try:
            game.copy().play(move)
        except RuleError as problem:
            return Breach(problem.diagnostic, {game.turn or "": str(move)})
        return None

    return invariant


def _plausible_moves(game: Game, options: list[Move | Bids], chance: random.Random) -> Iterator[Move]:
    """Near misses, in the spelling that the list would use."""
    s, names = state_of(game), state_of(game).world.names

    def any_of(things: Any) -> Any:
        things = list(things)
        return things[int(chance.random() * len(things))]

    yield PASS
    if ranges := [option for option in options if isinstance(option, Bids)]:
        bids = any_of(ranges)
        yield from (bids.at(amount) for amount in (bids.amounts[0] - 1, bids.amounts[-1] + 1) if amount >= 0)
    yield from (Move("do", action.rule.name) for action in program_of(game).compiled.actions)
    if s.world.has_power_rules and s.cities[s.turn]:
        yield Move("light", names["city"][any_of(s.cities[s.turn])])
    for _ in range(_OTHER_MOVES_TRIED):
        verb = s.decision if not s.questions and chance.random() < 0.8 else any_of(["offer", "buy", "build", "scrap"])
        plant = names["plant"][any_of([*s.plants[s.turn], any_of(s.world.plants)])]
        if plant in s.world.twins:  # a shared number is another spelling of the plant that is in the game
            number = plant_named(s, plant)
            assert number is not None
            plant = names["plant"][number]
        if verb in ("buy", "dump"):
            yield Move(verb, any_of(names["fuel"].values()))
        elif verb == "build":
            yield Move(verb, any_of(names["city"].values()))
        elif verb in ("offer", "bid"):
            yield Move(verb, plant if verb == "offer" else None, int(chance.random() * 60))
        elif verb == "do":
            yield Move(any_of(["buy", "dump"]), any_of(names["fuel"].values()))
        elif verb == "scrap" or not any(isinstance(move, Move) and move.what == plant for move in options):
            yield Move(verb, plant)


def _same_game(how: str, remake: Callable[[Game], Game]) -> Invariant:
    def invariant(game: Game, _: random.Random) -> Breach | None:
        try:
            twin = remake(game)
        except (IllegalMove, RulesetError) as problem:
            return _breach("not-the-same", f"{how} fails: {str(problem).splitlines()[0]}")
        ours, theirs = (state_of(one).position() | {"moves": one.moves} for one in (game, twin))
        differing = [part for part in ours if ours[part] != theirs[part]]
        return _breach("not-the-same", f"{how} gives a game with other {', '.join(differing)}") if differing else None

    return invariant


def _undone_and_redone(game: Game) -> Game:
    twin = game.copy()
    if twin.moves:
        _, last_move = twin.moves[-1]
        twin.undo()
        twin.play(last_move)
    return twin


def _saved_and_loaded(game: Game) -> Game:
    """Through the text of a record but not the disk, whose faults are not the ruleset's."""
    path = Path("saved-game.yaml").absolute()
    record = as_record(parse_yaml_documents(record_text(game.record(), path.parent), str(path))[0])
    return resume(record, record.ruleset() if _is_usual(game) else game.ruleset)


def _unpickled(game: Game) -> Game:
    if _is_usual(game):
        return cast(Game, pickle.loads(pickle.dumps(game)))
    remake, (ruleset, *rest) = game.__reduce__()
    return cast(Game, remake(ruleset, *pickle.loads(pickle.dumps(rest))))


def _is_usual(game: Game) -> bool:
    """Compiling the rules anew costs as much as a game, so that is only done at one player count."""
    return len(game.players) == usual_count(game.ruleset)


copy_is_the_same = _same_game("copying", lambda game: game.copy())
undo_is_exact = _same_game("taking back a move and making it again", _undone_and_redone)
pickle_is_the_same = _same_game("pickling", _unpickled)
saved_is_the_same = _same_game("saving and loading", _saved_and_loaded)


def view_hides_secrets(game: Game, chance: random.Random) -> Breach | None:
    """A player's view, and its samples, are the same in a game that differs only in what they cannot see."""
    seat = int(chance.random() * len(game.players))
    twin, player = game.copy(), game.players[seat]
    _change_secrets(state_of(twin), seat, chance)
    _change_hidden_variables(twin, seat)
    ours, theirs = game.view(player), twin.view(player)
    machine = machine_of(program_of(game))
    try:
        if evaluate(ours, lambda s: shown(machine, s, seat)) != evaluate(theirs, lambda s: shown(machine, s, seat)):
            return None
        seen, seen_too = _everything_in(ours), _everything_in(theirs)
    except RuleError:  # in a position that was made up; if play reaches one, another invariant says so
        return None
    leaks = [part for part in seen if seen[part] != seen_too.get(part)]
    return _breach("leak", f"{player}'s view gives away something hidden, in: {', '.join(leaks)}") if leaks else None


def _change_secrets(s: State, viewer: int, chance: random.Random) -> None:
    """Swap unseen cards that were always shuffled together, and change the seed and the rivals' money."""
    hidden = [pile for pile, is_hidden in enumerate(s.world.hidden_piles) if is_hidden]
    alike = defaultdict(list)
    face_down = s.world.face_down
    held = [card for owner, hand in enumerate(s.hands) if owner != viewer for card in hand if card in face_down]
    for card in (card for cards in (held, *(s.piles[pile] for pile in hidden)) for card in cards):
        if card not in s.shuffle_history:
            alike[card in face_down, *(isinstance(mix, tuple) and card in mix for mix in s.shuffle_history)].append(
                card
            )
    swaps: dict[int, int] = {}
    for cards in (cards for (_, *shuffles), cards in alike.items() if any(shuffles)):
        swaps.update(zip(cards, sorted(cards, key=lambda _: chance.random()), strict=True))
    s.hands = tuple(tuple(sorted(swaps.get(card, card) for card in hand)) for hand in s.hands)
    for pile in hidden:
        swapped = [swaps.get(card, card) for card in s.piles[pile]]
        s.piles[pile] = tuple(sorted(swapped) if s.world.sorted_piles[pile] else swapped)
    if not money_is_open(s):
        rivals = set(s.world.seats) - {viewer}
        s.money = [money + 7 if owner in rivals else money for owner, money in enumerate(s.money)]
    s.seed += 1


def _change_hidden_variables(game: Game, viewer: int) -> None:
    """Each rival's hidden numbers, such as a sealed bid, go up by one."""
    s = state_of(game)
    for variable in program_of(game).compiled.variables:
        if variable.hidden and variable.owner == Type("player") and variable.type == Type("number"):
            values = s.variables[variable.slot]
            rivals = {seat: values.get(seat, variable.initial) + 1 for seat in s.world.seats if seat != viewer}
            changed = (values | rivals).items()
            s.variables[variable.slot] = {seat: value for seat, value in changed if value != variable.initial}


def _everything_in(view: View) -> dict[str, Any]:
    parts = [name for name, member in vars(View).items() if isinstance(member, property) and name[0] != "_"]
    seen = {name: getattr(view, name) for name in parts}
    for name in ("money", "fleet", "house_prices", "can_power", "lit_cities", "hand"):
        seen[name] = [getattr(view, name)(player) for player in view.players]
    with suppress(ValueError):  # then there is no sample
        seen["sample"] = state_of(view.sample(1)).plain()
    return seen
