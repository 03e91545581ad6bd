"""What a move would do, in words for the player who may make it.

The move is played on guesses at all that the player cannot see, never on the true state, so no word can tell a secret.
What happens before anything hidden is read or turned up is sure. Of the rest, only what all guesses share is told.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import islice, takewhile

from gridrules.game.choices import Choice, Preview, choices
from gridrules.game.disclosure import opens_purse, turns_up
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.inspection import play_logged
from gridrules.game.moves import PASS, IllegalMove, Move
from gridrules.game.narration import Account, Narrator
from gridrules.game.rules_at_work import changed_figures, says_with_figures
from gridrules.game.sampling import QUICK_ATTEMPTS, guesses
from gridrules.game.variable_words import assignment_words
from gridrules.game.view import View
from gridrules.language.rule_facts import facts
from gridrules.language.syntax import Rule
from gridrules.model.effects import (
    Assigned,
    Effect,
    Fired,
    LotsDrawn,
    Milestone,
    Overridden,
    Payment,
    SecretTested,
    Transfer,
)
from gridrules.model.power import powered
from gridrules.model.secrecy import MONEY, knows, sees_money
from gridrules.model.state import State
from gridrules.source.wording import counted, in_words, spoken

_GUESSES = 3
# With more choices than this, a page asks for each preview as it is needed.
_MOST_AT_ONCE = 16
_MOST_LATER_RULES = 3
_UNSURE = "More may follow, from something that is hidden from you."
_UNKNOWN = "What comes of it depends on something that is hidden from you."
_LIKELY = "The rest depends on something hidden, but may be this:"
# So that a preview shows what an offer is for, a rival whose money is hidden is taken to be able to pay.
_AMPLE_MONEY = 1000


def previewed(view: View) -> list[Choice]:
    """The viewer's choices. Those that can take a single click say what they do."""
    found, previewer = choices(view), Previewer(view)
    simple = [choice for choice in found if choice.get("move") and choice.keys().isdisjoint(["amounts", "gathers"])]
    simple = [choice for choice in simple if choice["verb"] != "build"]
    for choice in simple if len(simple) <= _MOST_AT_ONCE else simple[-1:]:
        choice["does"] = previewer.preview(str(choice["move"]))
    return found


@dataclass
class _Rehearsal:
    """A move on one guess: the sentences that hold on any, and those after the first thing that is guessed."""

    sure: list[str] = field(default_factory=list)
    unsure: list[str] = field(default_factory=list)
    # Whether anything of note hangs on the guess, even if nothing came of it on this one.
    is_in_doubt: bool = False
    rules: list[Rule] = field(default_factory=list)
    tests_own_money: bool = False


class Previewer:
    def __init__(self, view: View) -> None:
        self._view, self._seat, self._program = view, view._seat, view._machine.program

    def preview(self, text: Move | str) -> Preview:
        """For one of the viewer's legal moves."""
        view = self._view
        move = view._machine.read(text)
        if self._is_blind_answer():
            return Preview(lines=[_UNKNOWN], rules=[])
        outcomes = self._outcomes(move)
        first = next(outcomes, _Rehearsal(is_in_doubt=True))
        lines = first.sure
        if first.is_in_doubt:
            others = [[*other.sure, *other.unsure] for other in outcomes]
            likely = [line for line in first.unsure if all(line in other for other in others)]
            lines = [*lines, _LIKELY, *likely] if likely else [*lines, _UNSURE]
        asking = view._machine.questions.current(view._state).rule if view.question else None
        rules = {rule.name: rule for rule in first.rules if rule != asking}  # the question comes with its own
        preview = Preview(
            lines=lines or [self._nothing(move, asking, first)],
            rules=[{"name": name, "says": says_with_figures(view, rule)} for name, rule in rules.items()],
        )
        if move.verb == "build":
            preview["path"] = view.as_actor().path(move)
        return preview

    def _is_blind_answer(self) -> bool:
        """Whether a secret decided what the question means. Every guess keeps that meaning, and so would tell it."""
        s, questions = self._view._state, self._view._machine.questions
        if not s.questions or self._view._ask(knows, self._seat, s.question.secrets):
            return False
        return questions.is_ambiguous(questions.current(s))

    @cached_property
    def _guesses(self) -> list[State]:
        view = self._view
        agreeing = guesses(view._machine, view._state, self._seat, 1, QUICK_ATTEMPTS, with_moves=False)
        return view._ask(lambda _: list(islice(agreeing, _GUESSES)) or [view._guesser().quick_guess()])

    def _outcomes(self, move: Move) -> Iterator[_Rehearsal]:
        for seed, guess in enumerate(self._guesses):
            trial = guess.copy()
            trial.seed = seed  # so that each draws its own lots
            with suppress(IllegalMove, RuleError):  # perhaps only under this guess
                yield self._outcome(self._view._game._branch(trial), move)

    def _outcome(self, game: Game, move: Move) -> _Rehearsal:
        s = self._view._state
        # A guess forgets that it made up what a question had captured.
        is_sure = not s.questions or self._view._ask(knows, self._seat, self._view._machine.questions.secrets_left(s))
        outcome = _Rehearsal(is_in_doubt=not is_sure)
        for lead, whole in self._course(game, move):
            if move.verb in ("run", "light") and not self._knows_power(whole):
                is_sure = False
            account = whole._replace(effects=list(takewhile(_is_in_this_round, whole.effects)))
            certain = list(takewhile(partial(self._is_certain, account), account.effects)) if is_sure else []
            sure = [*lead, *self._told(account._replace(effects=certain))] if is_sure else []
            guessed, tests = account.effects[len(certain) :], list(filter(self._is_own_test, account.effects))
            outcome.sure += sure
            if guessed or not is_sure:
                outcome.unsure += [line for line in (*lead, *self._told(account)) if line not in sure]
                outcome.is_in_doubt |= bool(outcome.unsure) or any(map(self._is_own_test, guessed))
                is_sure = False
            outcome.rules += self._rules(account)
            outcome.tests_own_money |= any((MONEY, s.decider) in test.secrets for test in tests)
        return outcome

    def _course(self, game: Game, move: Move) -> Iterator[tuple[list[str], Account]]:
        """The move, and what it is made for: a bid that wins, or an offer that is agreed to. Each has its lead-in."""
        account = play_logged(game, move)
        yield [], account
        after, me = account.after, self._view.actor
        if after.round != account.before.round:
            return
        if after.question and move != PASS and after._state.question not in account.before._state.questions:
            who = "You are" if after.turn == self._view.player else f"{after.turn} is"
            asked = f'{who} then asked: "{game.view(self._view.player).question}"'
            if after.turn != self._view.player and Move("choose", "yes") in game.legal_moves():
                if not after._ask(sees_money, self._seat, after._state.decider):
                    game._own_state().money[after._state.decider] = _AMPLE_MONEY
                yield [asked, "Suppose that they agree."], play_logged(game, "choose yes")
            else:
                yield [asked], Account(PASS, after, [], after)
        elif move.verb in ("offer", "bid") and after.decision == "bid" and after.lot and after.lot.leader == me:
            for _ in after.lot.rivals:
                if game.view(None).decision == "bid" and PASS in game.legal_moves():
                    account = play_logged(game, PASS)
            if account.move == PASS:
                yield ["If nobody bids more:"], account

    def _is_certain(self, account: Account, effect: Effect) -> bool:
        before = account.before
        if isinstance(effect, LotsDrawn) or turns_up(before._state, self._seat, effect):
            return False
        if isinstance(effect, Payment) and effect.asked < 0 and opens_purse(account, self._seat, effect.owner):
            return False  # it would be told with what the guessed purse could pay
        return isinstance(effect, Fired) or before._ask(knows, self._seat, effect.secrets)

    def _knows_power(self, account: Account) -> bool:
        """Whether the cities powered are no guess. A guess forgets that it made up the power of earlier runs."""
        views = self._view, account.after._game.view(self._view.player)
        return all(view._if_known(powered, self._view._state.turn) is not None for view in views)

    def _is_own_test(self, effect: Effect) -> bool:
        return isinstance(effect, SecretTested) and effect.rule in self._program.special_rules

    def _is_of_note(self, effect: Effect) -> bool:
        """Every player knows that markets are refilled and the order is set, unless the variant does it its own way."""
        if effect.rule in self._program.special_rules:
            return True
        if isinstance(effect, Transfer):
            return "player" in (effect.origin.kind, effect.destination.kind)
        return not (isinstance(effect, Milestone) and effect.kind == "order")

    def _told(self, account: Account) -> list[str]:
        account = account._replace(effects=list(filter(self._is_of_note, account.effects)))
        lines = [sentence.text for sentence in Narrator(account, self._seat, as_you=True).consequences()]
        if account.move.verb == "run":
            after = account.after._game.view(self._view.player)
            lines.insert(0, f"With it you power {counted(after.powered(account.before.actor), 'city', 'cities')}.")
        if account.move.verb == "light":
            after = account.after._game.view(self._view.player).as_actor()
            income = after.value("income", after.player, after.powered())
            lines.insert(0, f"You then light {in_words(after.lit_cities())}, and earn {income}.")
        lines += _figure_words(changed_figures(account, self._seat))
        for change in self._assignments(account):
            lines += assignment_words(account.after._state, self._program, change, self._seat)
        return list(dict.fromkeys(lines))

    def _assignments(self, account: Account) -> Iterator[Assigned]:
        """What the variant's rules set, but for the counts that they keep of ordinary moves."""
        for effect in account.effects:
            if isinstance(effect, Assigned) and effect.rule in self._program.special_rules:
                is_passing = self._program.compiled.variables[effect.slot].reset is not None
                if account.move.verb in ("choose", "do") or not is_passing:
                    yield effect

    def _rules(self, account: Account) -> list[Rule]:
        """Those at work now, and then a few that will later use what the move sets."""
        variables = self._program.compiled.variables
        changed = {variables[change.slot].entry.name for change in self._assignments(account)}
        now = Narrator(account, self._seat).rules()
        later = [rule for rule in self._program.special_rules.values() if facts(rule).reads & changed]
        return [*now, *[rule for rule in later if rule not in now][:_MOST_LATER_RULES]]

    def _nothing(self, move: Move, asking: Rule | None, outcome: _Rehearsal) -> str:
        """For a move that comes to nothing: why, if it was meant to do something."""
        if move in (PASS, Move("choose", "no")) or move.verb not in ("choose", "do"):
            return "Nothing changes hands."
        why = f" {asking.says.strip()}" if asking else ""
        purse = f" You have {self._view.as_actor().money()}." if outcome.tests_own_money else ""
        return f"Nothing would come of it.{why}{purse}"


def _is_in_this_round(effect: Effect) -> bool:
    return not (isinstance(effect, Milestone) and effect.kind == "round")


def _figure_words(changes: list[Overridden]) -> Iterator[str]:
    """The links of a path are told as one."""
    links: dict[str, list[Overridden]] = {}
    for change in changes:
        if type(change.result) is not int or change.subject == "refill":
            continue
        if change.subject == "link_cost":
            links.setdefault(change.by.name, []).append(change)
        else:
            usual = "" if change.inherited is None else f" and not {change.inherited}"
            yield f"The {spoken(change.subject)} is {change.result}{usual}, by the rule {change.by.name}."
    for name, path in links.items():
        now, before = sum(link.result for link in path), sum(link.inherited or 0 for link in path)
        cost = "One link costs" if len(path) == 1 else f"{len(path)} links cost"
        yield f"{cost} {now} and not {before}, by the rule {name}."
