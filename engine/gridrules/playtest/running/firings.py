"""Counts how often each rule, question and card comes into play, by replaying a game under instrumented rules."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from gridrules.game.game import Game
from gridrules.game.inspection import evaluate, heard_from_start, program_of, start_of, state_of
from gridrules.game.moves import PASS, Move
from gridrules.model.effects import Crossing, Effect, Fired, Milestone, Payment, Transfer
from gridrules.playtest.running.race_watcher import favourite, middle_round, win_shares
from gridrules.playtest.statistics.measures import WIN
from gridrules.playtest.statistics.novelties import novel_cards
from gridrules.playtest.statistics.tally import Readings

# The values through which a rule can change what is paid.
_PURPOSE_OF_VALUE = {
    "link_cost": "city",
    "route_cost": "city",
    "slot_price": "city",
    "fuel_price": "fuel",
    "sale_price": "plant",
    "income": "income",
}


class _Saving(NamedTuple):
    """What a price or an income that a rule gave brought an owner, beyond the usual one."""

    rule: str
    round: int
    owner: int
    amount: int


class _FiringCounter:
    def __init__(self, game: Game, log: list[Effect], own_rules: Collection[str]) -> None:
        self._own_rules, self._savings = own_rules, list[_Saving]()
        self._round = game.round
        self._game, self._log, self._program = game, log, program_of(game)
        self._cards = novel_cards(self._program)
        self._kinds = {str(self._program.world.cards[card].id): kind for card, kind in self._cards.items()}
        self._fired, self._asked, self._accepted = Counter[str](), Counter[str](), Counter[str]()
        self._shown, self._offered, self._picked = set[str](), set[str](), set[str]()

    def read_log(self) -> None:
        fired = set()
        for effect in self._log:
            if isinstance(effect, Fired) and effect.site.rule:
                fired.add(effect.site.rule.name)
            elif isinstance(effect, Transfer) and effect.kind == "plant" and effect.thing in self._cards:
                if effect.destination not in self._program.world.hidden_places:
                    self._shown.add(self._cards[effect.thing])
            elif isinstance(effect, Milestone) and effect.kind == "auction" and effect.value in self._cards:
                self._shown.add(self._cards[effect.value])
        self._fired.update(fired)
        if not fired.isdisjoint(self._own_rules):
            self._read_prices()
        self._log.clear()

    def _read_prices(self) -> None:
        """Put down to the author's rule whatever a price or an income that it gave differs from the usual one."""
        setters: dict[str | None, str] = {}
        links = 0
        for effect in list(self._log):
            if isinstance(effect, Crossing):
                links += effect.printed
            elif isinstance(effect, Fired) and effect.site.kind == "override" and effect.site.rule:
                if effect.site.subject in _PURPOSE_OF_VALUE and effect.site.rule.name in self._own_rules:
                    setters[_PURPOSE_OF_VALUE[effect.site.subject]] = effect.site.rule.name
            elif isinstance(effect, Payment) and effect.purpose in setters:
                usual = self._usual_income(effect) if effect.purpose == "income" else -sum(effect.printed) - links
                self._savings.append(
                    _Saving(setters.pop(effect.purpose), self._round, effect.owner, effect.amount - usual)
                )
                links = 0

    def _usual_income(self, payment: Payment) -> int:
        income = 0
        for rule, override in self._program.world.hooks["income"].overrides:
            if rule.name not in self._own_rules:
                income = evaluate(self._game, override, payment.owner, payment.thing, income)
        return income

    def play(self, move: Move) -> None:
        options, self._round = self._game.legal_moves().options, self._game.round
        if state_of(self._game).questions:
            question = self._program.compiled.questions[state_of(self._game).question.number]
            if not question.action and len(options) > 1 and (question.yes_or_no or PASS in options):
                self._asked[question.rule.name] += 1
                self._accepted[question.rule.name] += move != PASS and not (question.yes_or_no and move.what == "no")
            if question.type.name == "plant":
                named = {str(option.what) for option in options if isinstance(option, Move)}
                self._offered.update(self._kinds[name] for name in named & self._kinds.keys())
        elif move.verb == "do":  # it may name its choices at once
            self._picked.update(self._kinds[word] for word in str(move).split()[2:] if word in self._kinds)
        if move.verb == "choose" and str(move.what) in self._kinds:
            self._picked.add(self._kinds[str(move.what)])
        self._game.play(move)

    def readings(self) -> Readings:
        rules = {site.rule.name for site in self._program.compiled.sites if site.rule}
        rules &= {rule.name for rule in self._program.merged.rules}  # an action's options have sites too
        readings: Readings = {("rule_moves", rule): (self._fired[rule], 1) for rule in rules}
        readings |= {("rule_fired", rule): (int(rule in self._fired), 1) for rule in rules}
        for rule in self._own_rules:
            readings |= self._readings_of_savings(rule)
        readings |= {("question_accepted", rule): (self._accepted[rule], asked) for rule, asked in self._asked.items()}
        readings |= {("card_in_play", kind): (int(kind in self._shown), 1) for kind in self._cards.values()}
        return readings | {
            ("card_picked", kind): (int(kind in self._picked), 1) for kind in self._offered | self._picked
        }

    def _readings_of_savings(self, rule: str) -> Readings:
        game, s = self._game, state_of(self._game)
        whole_game, early = Counter[int](), Counter[int]()
        for saving in self._savings:
            if saving.rule == rule:
                whole_game[saving.owner] += saving.amount
                if saving.round <= middle_round(game.round):
                    early[saving.owner] += saving.amount
        readings: Readings = {
            ("rule_saved", rule): (whole_game.total(), 1),
            ("rule_shifted", rule): (sum(map(abs, whole_game.values())), 1),
        }
        if game.over and early and (seat := favourite(early, s.world.contenders)) is not None:
            readings["rule_saved_wins", rule] = (win_shares(s, game.winners)[seat], WIN)
        return readings


def rule_readings(played: Game, own_rules: Collection[str]) -> Readings:
    """Replay a game, and count what fires.

    A rule fires when it acts, gives a value or forbids an option. It counts once a move at most, and what the bots
    asked while thinking does not count.
    """
    log = list[Effect]()
    game = heard_from_start(played.ruleset, start_of(played), log)
    count = _FiringCounter(game, log, own_rules)
    for _, move in played.moves:
        count.read_log()
        count.play(move)
    _ = game.winners  # runs the rules that rank the players, if the game is over
    count.read_log()
    return count.readings()
