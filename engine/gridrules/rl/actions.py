"""Numbers every move that a ruleset could ever allow. The numbers depend on no seed, zone or position."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, combinations_with_replacement, islice
from typing import Any

from gridrules.bots.trials import asks_for_a_number
from gridrules.game.moves import PASS, VERBS, Bids, Move
from gridrules.game.view import View
from gridrules.model.fleet import MAX_TOKENS_PER_RUN
from gridrules.model.network import MOST_TIED_PATHS
from gridrules.model.world import BY_PATH
from gridrules.ruleset.program import Program


class Actions:
    """An action is named by its move's text, but for a bid (`bid +2`), a number that answers (`choose #1`) and a build
    by another path than the usual one (`build CITY #2`)."""

    def __init__(self, program: Program, opening: View, bid_steps: Sequence[int], number_answers: int) -> None:
        self._bid_steps = bid_steps
        auctions = [Move("bid"), *[Move("offer", plant) for plant in _plants(program)]]
        asks_numbers = any(question.type.name == "number" for question in program.compiled.questions)
        names = chain(
            [str(PASS)],
            (f"{auction} +{step}" for auction in auctions for step in bid_steps),
            map(str, chain(_fixed_moves(program), _runs(program, opening), _answers(program, opening))),
            (f"do {name}" for name in opening.actions),
            (f"choose #{place + 1}" for place in range(number_answers if asks_numbers else 0)),
            _paths_and_lights(program),
        )
        self.names = tuple(dict.fromkeys(names))
        self._index = {name: action for action, name in enumerate(self.names)}

    def legal(self, view: View) -> dict[int, Move]:
        """The viewer's legal actions, with the move that each makes."""
        named: dict[str, Move] = {}
        amounts: dict[Move, list[range]] = {}
        options = view.legal_moves().options
        answers = [option for option in options if isinstance(option, Move) and option.verb == "choose"]
        for option in options:
            if isinstance(option, Bids):
                amounts.setdefault(Move(option.verb, option.what), []).append(option.amounts)
            else:
                named[str(option)] = option
        # A number may be spelt like a plant, which has an action of its own.
        if answers and asks_for_a_number(view):
            named = {name: move for name, move in named.items() if move == PASS}
            named |= {f"choose #{place + 1}": answer for place, answer in enumerate(answers)}
        paths = Counter[str]()
        for name, move in list(named.items()):
            if move.verb == "build" and name not in self._index:
                paths[move.what] += 1
                named[f"build {move.what} #{paths[move.what] + 1}"] = move
        for auction, ranges in amounts.items():
            legal = list(islice(chain(*ranges), self._bid_steps[-1] + 1))
            steps = (step for step in self._bid_steps if step < len(legal))
            named |= {f"{auction} +{step}": auction._replace(amount=legal[step]) for step in steps}
        return {self._index[name]: move for name, move in named.items() if name in self._index}


def _plants(program: Program) -> tuple[Any, ...]:
    return tuple(map(program.world.names["plant"].__getitem__, program.world.plants))


def _fixed_moves(program: Program) -> Iterator[Move]:
    world, names = program.world, program.world.names
    things = {"plant": _plants(program), "fuel": tuple(names["fuel"].values())}
    for name, verb in VERBS.items():
        if not verb.pass_guard:
            yield from (Move(name, thing) for thing in things.get(verb.about, ()))
    for track in world.tracks:
        via = names["source"][track.source] if world.named_sources[track.source] else None
        yield Move("buy", names["fuel"][track.fuel], via=via)
    for route, via in names["route"].items():
        yield from (Move("build", city, via=None if route == BY_PATH else via) for city in names["city"].values())


def _paths_and_lights(program: Program) -> Iterator[str]:
    world = program.world
    for city in world.names["city"].values():
        if world.paths_matter:
            yield from (f"build {city} #{place}" for place in range(2, MOST_TIED_PATHS + 1))
        if world.lit_cities_matter:
            yield f"light {city}"


def _runs(program: Program, opening: View) -> Iterator[Move]:
    needed = program.values["fuel_needed"]
    may_change = needed.overridden and (needed.reads or "player" in needed.uses)
    for plant in map(opening.plant, _plants(program)):
        if len(plant.fuels) < 2:  # the move names no fuel
            yield Move("run", plant.number)
            continue
        counts = range(MAX_TOKENS_PER_RUN + 1) if may_change else [plant.burns]
        for count in counts:
            for tokens in combinations_with_replacement(plant.fuels, count):
                yield Move("run", plant.number, fuels=tokens)


def _answers(program: Program, opening: View) -> Iterator[Move]:
    world = program.world
    things = {kind: list(names.values()) for kind, names in world.names.items()}
    things |= {"bool": ["yes", "no"], "player": [*opening.players, *world.automatic_names]}
    for question in program.compiled.questions:
        yield from (Move("choose", str(name)) for name in things.get(question.type.name, ()))
