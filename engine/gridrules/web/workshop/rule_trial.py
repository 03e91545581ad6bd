"""Seeing a rule act: the first moment of a bots' game at which it makes a difference, with and without it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from gridrules.bots.seating import seat_bots
from gridrules.conformance.scenarios.runner import problems_with
from gridrules.conformance.scenarios.snapshots import scenario_text
from gridrules.editing.yaml_editing import Data
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.inspection import evaluate, play_logged, program_for, program_of, state_of, with_programs
from gridrules.game.machine import machine_of
from gridrules.game.moves import PASS, IllegalMove, Move
from gridrules.game.narration import Account, Narrator
from gridrules.game.positions.facts import facts_of
from gridrules.game.records.reader import read_records
from gridrules.game.records.writer import record_text
from gridrules.game.ruleset import Ruleset
from gridrules.language.rule_facts import facts
from gridrules.language.syntax import Rule, parse
from gridrules.model.effects import Fired
from gridrules.model.secrecy import ALL_SEEING
from gridrules.ruleset.program import compile_program
from gridrules.source.file_kind import SCENARIO_FOLDER
from gridrules.source.files import as_if_saved
from gridrules.source.wording import capitalised, counted, in_words, spoken
from gridrules.web.common import Refusal
from gridrules.web.workshop.draft import Draft, Variant, shown
from gridrules.web.workshop.variant_files import file_stem

_GAMES = 6
_MOST_MOVES = 1500
_MOST_ANSWERS = 12
_NAMES = ("Ann", "Bob", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal")
_DECLARATIONS = ("value", "variable", "procedure", "event")
# These follow from other facts, or only show that a question is waiting.
_UNTOLD = ("legal", "turn", "supply", "deck_size")


@dataclass(frozen=True)
class Moment:
    """`game` is under the rule, and its last `moves` moves are the moment. Or else the rule has `refused` a move."""

    game: Game
    setting: str
    with_it: list[str]
    without_it: list[str]
    # The facts of the position that differ afterwards, with the rule and without.
    differing: Mapping[str, tuple[Any, Any]]
    moves: int = 0
    refused: Move | None = None
    # What the rule was to move, but did not find.
    shortfalls: tuple[str, ...] = ()
    # Whether its scenario fails without the rule.
    can_be_kept: bool = False

    def as_json(self) -> Data:
        rows = [row for key, sides in self.differing.items() for row in _rows([spoken(key)], *sides)]
        compared = {"with": self.with_it, "without": self.without_it, "figures": rows}
        return {"setting": self.setting, **compared, "shortfalls": self.shortfalls, "can_be_kept": self.can_be_kept}

    def scenario(self, folder: Path, name: str) -> str:
        """A scenario that holds under the rule, and expects what would differ without it."""
        expected = {key: value for key, (value, _) in self.differing.items() if value not in (None, {})}
        ending: list[Data] = [{"expect": expected}] if expected else []
        if self.refused:
            ending = [{"refuse": {self.game.turn: str(self.refused)}}]
        elif not self.moves:  # a position that is given would pass over the set-up, where the rule acts
            record = {key: value for key, value in self.game.record().items() if key != "fingerprint"}
            return record_text({"format": record["format"], "name": name} | record | {"play": ending}, folder)
        return scenario_text(self.game, folder, name, self.moves, ending)


def _rows(label: list[str], with_it: Any, without_it: Any) -> Iterator[list[str]]:
    if isinstance(with_it or without_it, dict):
        one, other = with_it or {}, without_it or {}
        for key in one | other:
            yield from _rows([*label, spoken(str(key))], one.get(key), other.get(key))
    elif with_it != without_it:
        yield [capitalised(", ".join(label)), shown(with_it), shown(without_it)]


class _Lockstep:
    """One game played twice over, move for move: under the rule, and without it."""

    def __init__(self, with_it: Ruleset, without_it: Ruleset, rule: Rule, players: int, seed: int) -> None:
        names = [_NAMES[seat] if seat < len(_NAMES) else f"Bot {seat + 1}" for seat in range(players)]
        self._game, self._twin = with_it.new_game(names, seed), without_it.new_game(names, seed)
        self._bots = dict(zip(names, seat_bots(["simple"] * players, seed), strict=True))
        self._rule, self._facts = rule, facts(rule)
        self.has_fired = False

    def first_moment(self) -> Moment | None:
        """A move that comes out differently; failing that, one that is refused, or that only changes a variable."""
        if differing := self._differing():
            return Moment(self._game, f"{self._players()}, before the first move.", [], [], differing)
        refusal, noted = None, None
        for _ in range(_MOST_MOVES):
            if self._game.over:
                break
            refusal = refusal or self._refusal()
            if refusal and not (self._facts.handles or self._facts.overrides):
                break
            moment = self._play()
            if moment and self._is_seen(moment):
                return moment
            noted = noted or (moment and replace(moment, game=self._game.copy()))
            if state_of(self._game).piles != state_of(self._twin).piles:
                break  # the rule has used chance, so the two games have drifted apart
        return refusal or noted

    def _is_seen(self, moment: Moment) -> bool:
        variables = program_of(self._game).variables
        return moment.with_it != moment.without_it or any(key not in variables for key in moment.differing)

    def _players(self) -> str:
        return f"A game of {counted(len(self._bots), 'bot')}"

    def _setting(self) -> str:
        game = self._game
        return f"{self._players()}, in round {game.round} and Step {game.step}, during the {spoken(game.phase)} phase."

    def _refusal(self) -> Moment | None:
        if not (self._facts.forbids or self._facts.overrides):
            return None
        legal = set(self._game.legal_moves())
        move = next((move for move in self._twin.legal_moves() if move not in legal), None)
        if move and (reason := _why_not(self._game, move)):
            told = _told([play_logged(self._twin.copy(), move)])
            said = [f"{self._game.turn} tries “{move}”.", reason]
            return Moment(self._game.copy(), self._setting(), said, told, {}, refused=move)
        return None

    def _play(self) -> Moment | None:
        """Make the next move in both games, and answer the rule's own questions."""
        game, setting, move = self._game, self._setting(), self._next_move()
        accounts, objection = [play_logged(game, move)], _why_not(self._twin, move)
        twins = [] if objection else [play_logged(self._twin, move)]
        while self._is_asking() and len(accounts) < _MOST_ANSWERS:
            accounts.append(play_logged(game, answer := self._next_move()))
            if twins and state_of(self._twin).questions and not _why_not(self._twin, answer):
                twins.append(play_logged(self._twin, answer))
        sites = (effect.site for account in accounts for effect in account.effects if isinstance(effect, Fired))
        has_fired = any(site.rule and site.rule.name == self._rule.name for site in sites)
        self.has_fired |= has_fired
        if not (objection or has_fired or game.over):
            return None
        narrators = (Narrator(account, ALL_SEEING) for account in accounts)
        shortfalls = tuple(line for narrator in narrators for line in narrator.shortfalls(self._rule.name))
        moment = Moment(game, setting, _told(accounts), [objection], {}, len(accounts), shortfalls=shortfalls)
        if objection:
            return moment
        moment = replace(moment, without_it=_told(twins), differing=self._differing())
        return moment if moment.differing or self._is_seen(moment) else None

    def _is_asking(self) -> bool:
        s = state_of(self._game)
        if self._game.over or not s.questions:
            return False
        question = program_of(self._game).compiled.questions[s.question.number]
        return question.rule.name in (self._rule.name, *self._facts.handles)

    def _next_move(self) -> Move:
        """The bot's, except that it takes up whatever the rule offers."""
        game = self._game
        legal = game.legal_moves()
        if self._is_asking():
            return next((move for move in legal if move != PASS), PASS)
        if self._facts.handles.intersection(action.rule.name for action in program_of(game).compiled.actions):
            for move in legal:
                if move.verb == "do" and move.what in self._facts.handles:
                    return move
        assert game.turn
        return machine_of(program_of(game)).read(self._bots[game.turn].choose(game.view(game.turn)))

    def _differing(self) -> dict[str, tuple[Any, Any]]:
        one, other = _position(self._game), _position(self._twin)
        return {key: (one[key], other[key]) for key in one if key in other and one[key] != other[key]}


def _position(game: Game) -> Data:
    position = facts_of(program_of(game))
    found = evaluate(game, position.write_expected) | {"deck": evaluate(game, position.expected["deck"].written)}
    return {key: value for key, value in found.items() if key not in _UNTOLD}


def _why_not(game: Game, move: Move) -> str:
    try:
        game.copy().play(move)
    except IllegalMove as refusal:
        return f"That is not allowed: {refusal}"
    return ""


def _told(accounts: list[Account]) -> list[str]:
    return [sentence.text for account in accounts for sentence in Narrator(account, ALL_SEEING).sentences()]


def _without(variant: Variant, rule: Rule, players: int) -> Ruleset:
    """The variant with the rule that this one replaces, or else with only what it declares, which others may use."""
    declared = "\n".join(rule.text_of(node).rstrip() for node in parse(rule) if node.kind in _DECLARATIONS)
    stand_in = next(
        (other for other in variant.inherited.rules if other.name == rule.name), replace(rule, text=declared)
    )
    merged = program_for(variant.ruleset, players).merged
    rules = tuple(stand_in if other.name == rule.name else other for other in merged.rules)
    return with_programs(variant.ruleset, [compile_program(replace(merged, rules=rules))])


def _fails_under(ruleset: Ruleset, moment: Moment, variant: Variant) -> bool:
    file = variant.stack.chain[-1].scenario_folder / "moment.yaml"
    with as_if_saved({file: moment.scenario(file.parent, "A moment").encode()}):
        (record,) = read_records(file)
        return bool(problems_with(record, ruleset))


@lru_cache(maxsize=4)
def _search(variant: Variant, name: str) -> Moment | str:
    """The moment, or else what was tried. The games are seeded, so the same variant gives the same moment."""
    rule = next((rule for rule in variant.merged.rules if rule.name == name), None)
    if rule is None:
        raise Refusal(404, f"there is no rule called {name} in force")
    usual = variant.merged.players
    counts = [usual, usual, *sorted(variant.ruleset.player_counts, key=lambda count: -abs(count - usual))]
    tried, has_fired = (counts * _GAMES)[:_GAMES], False
    for seed, players in enumerate(tried, start=1):
        try:
            without_it = _without(variant, rule, players)
            games = _Lockstep(variant.ruleset, without_it, rule, players, seed)
            if moment := games.first_moment():
                return replace(moment, can_be_kept=_fails_under(without_it, moment, variant))
        except RuleError as failure:
            raise Refusal(422, f"a rule failed while the bots played: {failure}") from None
        has_fired |= games.has_fired
    played = f"In {_GAMES} games between bots, with {in_words(sorted(set(tried)), joiner='or')} players,"
    if has_fired:
        return f"{played} this rule fired, but never changed anything. It may give what is not there to give."
    return f"{played} this rule never fired. Check its conditions; or the bots may never do what it waits for."


def see_rule_act(variant: Variant, name: str) -> Data:
    found = _search(variant, name)
    return {"never": found} if isinstance(found, str) else found.as_json()


def keep_moment(draft: Draft, name: str) -> str:
    found = _search(draft.variant, name)
    if isinstance(found, str):
        raise Refusal(409, "the variant has changed since then; see the rule act again")
    if not found.can_be_kept:
        raise Refusal(422, "a scenario of this moment would hold without the rule too, so it would check nothing")
    says = next(rule.says for rule in draft.variant.merged.rules if rule.name == name)
    file = draft.files.free_name(f"{SCENARIO_FOLDER}/{file_stem(name, 'rule')}")
    draft.create(file, found.scenario(draft.files.path(SCENARIO_FOLDER), says).encode())
    draft.remarks = [f"Kept as {file}. Prove will check it from now on."]
    return "keep a scenario"


EDITS = (keep_moment,)
