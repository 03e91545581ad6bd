"""What the person to move is offered, in the terminal or on a page, and the reason for each thing that is not."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NotRequired, TypedDict

from gridrules.game.inspection import evaluate, fired_by, if_known, least_amount, program_of, state_of
from gridrules.game.machine import machine_of
from gridrules.game.moves import PASS, Bids, Move, Option
from gridrules.game.view import View
from gridrules.language.compiled import Question
from gridrules.model.bidding import offerable
from gridrules.model.fleet import Fleet, Unit
from gridrules.model.fuel import token_offer
from gridrules.model.naming import answers_of, in_plain_words, name_of
from gridrules.model.power import forbidden_plants, spare_power
from gridrules.model.secrecy import MONEY
from gridrules.model.state import State
from gridrules.source.wording import consecutive_runs, counted, in_words, spoken

# More numbers than this are offered as ranges.
_MOST_SINGLE_NUMBERS = 5


class BestRun(TypedDict):
    """`income` is None where it depends on which cities are lit."""

    powered: int
    income: int | None


class LostFuel(TypedDict):
    """How many tokens would not fit in the other plants, and of which fuels they could be."""

    tokens: int
    fuels: list[str]


class Preview(TypedDict):
    """What a move would do, and the `name` and `says` of the variant's rules that bear on it."""

    lines: list[str]
    rules: list[dict[str, str]]
    # The cities that a build passes.
    path: NotRequired[tuple[str, ...]]


class Choice(TypedDict, total=False):
    """It has either a `move`, which is legal, or `why` not. The first four keys are those of a `Move`."""

    verb: str
    what: Any
    via: str | None
    fuels: tuple[str, ...]
    # What it is about: "track" or a type such as "city", and which one.
    on: tuple[str, Any] | None
    move: str | None
    why: str | None
    # The first and last of each run of numbers that can complete `move`.
    amounts: list[tuple[int, int]]
    # "?" if it is a secret.
    cost: int | str
    does: Preview
    # An answer in words.
    label: str
    # For an action or its argument: that `move` is only a start, to take to `next_argument`.
    gathers: bool
    says: str
    uses_left: str
    lost: LostFuel
    # When running plants: what a pass would earn, and the most that could be earned if that is more.
    powered: int
    income: int
    forgone: BestRun
    # Under rules of capacity and demand: the power that is left over, and the lit cities if it matters which.
    spare: int
    lit: tuple[str, ...]
    # For a pass that leaves an action untaken: which plants a rule would keep from running, and why.
    warning: str


class Argument(TypedDict):
    """What an action needs next. Each choice's `move` is the action so far, with that answer after it."""

    name: str
    prompt: str
    secret: bool
    choices: list[Choice]


def choices(view: View) -> list[Choice]:
    """The choices of the viewer, who is to move. The last is to pass."""
    view = view.as_actor()
    options = view.legal_moves().options
    found = list(_LISTERS[view.decision](view, options)) if view.decision in _LISTERS else []
    if view.decision in ("offer", "buy", "build", "run", "do") or any(option.verb == "do" for option in options):
        found += _actions(view, options)
    return [*found, _passing(view, options)]


def next_argument(view: View, text: str) -> Argument | None:
    """For the start of a legal action, what else it needs.

    None if it is complete, or if its options would show a secret: those are seen only by making the move.
    """
    view, machine = view.as_actor(), machine_of(program_of(view))
    move, own_actions = machine.read(text), machine.own_actions
    if move.verb != "do":
        return None
    action, chosen = evaluate(view, own_actions.check, move)
    if not (question := own_actions.next_question(action, chosen)):
        return None

    def open_answers(s: State) -> dict[str, Any]:
        answers = answers_of(s, question.type, question.options(s, *chosen))
        return {
            word: answer for word, answer in answers.items() if not own_actions.refusal(s, action, (*chosen, answer))
        }

    if (answers := if_known(view, open_answers)) is None:
        return None
    parameter, _ = action.event.parameters[len(chosen)]
    found = [choice | Choice(gathers=True) for choice in _answer_choices(view, question, answers, str(move))]
    return Argument(name=spoken(parameter), prompt=question.prompt, secret=question.hidden, choices=found)


def _choice(view: View, options: list[Option], move: Move, on: tuple[str, Any] | None = None) -> Choice:
    choice = Choice(verb=move.verb, what=move.what, via=move.via, fuels=move.fuels, on=on)
    if move in options:
        return choice | {"move": str(move)}
    return choice | {"why": view.why_not(move)}


def _passing(view: View, options: list[Option]) -> Choice:
    choice = _choice(view, options, PASS)
    if view.decision == "run":
        powered = view.powered()
        choice |= {"powered": powered, "income": view.value("income", view.player, powered)}
        s = state_of(view)
        if any(option.verb == "run" for option in options) and (most := view.can_power()) > powered:
            income = None if s.world.lit_cities_matter else view.value("income", view.player, most)
            choice["forgone"] = {"powered": most, "income": income}
        if s.world.has_power_rules and (spare := if_known(view, spare_power, s.turn)) is not None:
            choice["spare"] = spare
        if s.world.lit_cities_matter:
            choice["lit"] = view.lit_cities()
    elif any(option.verb == "do" for option in options) and (warning := _forbidden_plants_words(view)):
        choice["warning"] = warning
    return choice


def _forbidden_plants_words(view: View) -> str | None:
    s = state_of(view)
    if not (reasons := if_known(view, forbidden_plants, s.turn)):
        return None
    plants = in_words([str(s.world.cards[plant]) for plant in reasons])
    return " ".join([f"As it is, {plants} would stay idle.", *dict.fromkeys(reasons.values())])


def _shown_cost(price: int | None) -> int | str:
    return "?" if price is None else price


def _with_amounts(view: View, options: list[Option], move: Move, plant: int | str) -> Choice:
    """An offer or a bid, whose `move` still lacks its amount."""
    choice = Choice(verb=move.verb, what=plant, on=("plant", plant))
    runs = [option.amounts for option in options if isinstance(option, Bids) and option.what == move.what]
    if not runs:
        return choice | {"why": view.why_not(move._replace(amount=least_amount(view, plant)))}
    return choice | {"move": str(move), "amounts": [(run[0], run[-1]) for run in runs]}


def _offers(view: View, options: list[Option]) -> Iterator[Choice]:
    available, limits = view.available, _rules_behind_available(view)
    for plant in (card for card in view.market if view.card(card).number is not None):
        choice = _with_amounts(view, options, Move("offer", plant), plant)
        if limits and plant not in available:
            choice["why"] = limits
        yield choice


def _rules_behind_available(view: View) -> str:
    """The engine says only that a plant is not on offer; the rules that decide it say why."""
    firings = fired_by(view, offerable)
    rules = (fired.site.rule for fired in firings if fired.site.subject == "available" and not fired.secrets)
    return " ".join(dict.fromkeys(rule.says for rule in rules if rule))


def _bids(view: View, options: list[Option]) -> Iterator[Choice]:
    assert view.lot
    yield _with_amounts(view, options, Move("bid"), view.lot.plant)


def _purchases(view: View, options: list[Option]) -> Iterator[Choice]:
    # Several tracks may answer to one move, and only the cheapest of them sells.
    sold: set[Move] = set()
    for number, (track, shown) in enumerate(zip(state_of(view).world.tracks, view.fuel_tracks, strict=True)):
        if shown.source in view.buying_markets:
            continue
        move = Move("buy", shown.fuel, via=shown.via)
        choice = _choice(view, options, move, ("track", number))
        price = if_known(view, token_offer, state_of(view).turn, track)  # or the reason why it does not sell
        rivals = [other for other in view.fuel_tracks if (other.fuel, other.via) == (shown.fuel, shown.via)]
        if "move" not in choice or len(rivals) == 1:
            if not isinstance(price, str):
                choice["cost"] = _shown_cost(price)
        elif isinstance(price, str):
            choice |= {"move": None, "why": price}
        elif move in sold or price != view.known_cost(move):
            choice |= {"move": None, "why": f"{shown.fuel} is bought from another market first"}
        else:
            sold.add(move)
            choice["cost"] = _shown_cost(price)
        yield choice


def _houses(view: View, options: list[Option]) -> Iterator[Choice]:
    """Only the legal ones, since a large map has too many reasons to give them all unasked."""
    for move in (option for option in options if isinstance(option, Move) and option.verb == "build"):
        cost = _shown_cost(view.known_cost(move))
        choice = Choice(verb="build", what=move.what, on=("city", move.what), move=str(move), cost=cost)
        yield choice | Choice(via=move.via) if move.via else choice


def _answers(view: View, options: list[Option]) -> Iterator[Choice]:
    questions, s = machine_of(program_of(view)).questions, state_of(view)
    question = questions.current(s)
    legal = {option.what for option in options if option != PASS}
    listed = evaluate(view, lambda s: answers_of(s, question.type, question.options(s, *s.question.captured)))
    yield from _answer_choices(view, question, {word: listed[word] for word in listed if word in legal}, "choose")
    if not legal:
        purse = f", with the {view.money()} that you have" if if_known(view, _lists_by_money, question) else ""
        yield Choice(verb="choose", on=None, why=f"there is no answer that you can give{purse}")


def _lists_by_money(s: State, question: Question) -> bool:
    question.options(s, *s.question.captured)
    return (MONEY, s.decider) in (s.query_read or ())


def _answer_choices(view: View, question: Question, answers: dict[str, Any], start: str) -> Iterator[Choice]:
    """`answers` are by the words that choose them, which follow `start` in a move."""
    s, kind = state_of(view), question.type
    if kind.name == "number" and len(answers) > _MOST_SINGLE_NUMBERS:
        runs = consecutive_runs(sorted(answers.values()))
        yield Choice(verb="choose", on=None, move=start, amounts=[(run[0], run[-1]) for run in runs])
        return
    for word, answer in answers.items():
        label = in_plain_words(s, kind, answer)
        on = kind.name, name_of(s, kind.name, answer)
        if kind.name == "link":
            on = "link", [name_of(s, "city", end) for end in s.world.links[answer].ends]
        yield Choice(verb="choose", what=word, on=on, move=f"{start} {word}", label=spoken(label))


def _actions(view: View, options: list[Option]) -> Iterator[Choice]:
    """The ruleset's own actions of this phase."""
    declared, s = program_of(view).merged.data.get("actions", {}), state_of(view)
    for name, action in machine_of(program_of(view)).own_actions.by_name.items():
        if view.phase in declared[name]["during"]:
            choice = _choice(view, options, Move("do", name)) | Choice(says=action.rule.says, gathers=True)
            if action.uses and action.limit:
                uses = action.limit - s.variables[action.uses.slot].get(s.turn, 0)
                choice["uses_left"] = f"{counted(uses, 'use')} left"
            yield choice


def _dumps(view: View, options: list[Option]) -> Iterator[Choice]:
    for fuel in view.fuel():
        yield _choice(view, options, Move("dump", fuel))


def _scraps(view: View, options: list[Option]) -> Iterator[Choice]:
    for number in view.plants():
        yield _choice(view, options, Move("scrap", number), ("plant", number)) | {"lost": _fuel_lost(view, number)}


def _plant_runs(view: View, options: list[Option]) -> Iterator[Choice]:
    legal = [option for option in options if isinstance(option, Move) and option.verb == "run"]
    for number in view.plants():
        plant = view.plant(number)
        # A plant with a choice of fuels has to name some before the engine says what else is wrong.
        fuels = plant.fuels[:1] * plant.burns if len(plant.fuels) > 1 else ()
        for move in [move for move in legal if move.what == number] or [Move("run", number, fuels=fuels)]:
            yield _choice(view, options, move, ("plant", number))
    for option in options:
        if isinstance(option, Move) and option.verb == "light":
            yield _choice(view, options, option, ("city", option.what)) | Choice(label=f"{option.what}, to light it")


def _fuel_lost(view: View, scrapped: int | str) -> LostFuel:
    held, fuels = list(view.fuel().values()), list(view.fuel())
    kept = (plant for plant in view.fleet() if plant.number != scrapped)
    units = [
        Unit(place, tuple(map(fuels.index, plant.fuels)), plant.burns, plant.powers, plant.stores)
        for place, plant in enumerate(kept)
    ]
    fleet = Fleet(units, len(fuels), view.value("spare_storage", view.player))
    tokens = fleet.overflow(tuple(held))
    without = ((*held[:fuel], max(held[fuel] - 1, 0), *held[fuel + 1 :]) for fuel in range(len(fuels)))
    return {
        "tokens": tokens,
        "fuels": [fuel for fuel, rest in zip(fuels, without, strict=True) if fleet.overflow(rest) < tokens],
    }


_LISTERS = {
    "offer": _offers,
    "bid": _bids,
    "scrap": _scraps,
    "dump": _dumps,
    "buy": _purchases,
    "build": _houses,
    "run": _plant_runs,
    "choose": _answers,
}
