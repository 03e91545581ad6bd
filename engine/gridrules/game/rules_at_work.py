"""Which of a variant's own rules made a difference to a move, as far as one hearer may know."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from gridrules.game.failures import RuleError
from gridrules.game.moves import VERBS
from gridrules.game.view import View
from gridrules.language.rule_facts import facts
from gridrules.language.syntax import Rule
from gridrules.language.types import NUMBER
from gridrules.model.effects import (
    Acted,
    Announcement,
    Assigned,
    Effect,
    Fired,
    Overridden,
    Payment,
    SecretTested,
    Shortfall,
    Transfer,
)
from gridrules.model.secrecy import ALL_SEEING, Viewer, knows
from gridrules.source.wording import spoken

if TYPE_CHECKING:
    from gridrules.game.narration import Account


def rules_at_work(account: Account, seat: Viewer) -> list[Rule]:
    """The rules beyond the edition's that changed something, said something, or changed one of the move's figures."""
    names = {figure.by.name for figure in changed_figures(account, seat)} | set(_acting(account, seat))
    return [rule for name, rule in sorted(account.after._machine.program.special_rules.items()) if name in names]


def changed_figures(account: Account, seat: Viewer) -> list[Overridden]:
    """Each price, output or income of the move that such a rule made differ from the usual, once."""
    amounts, special = VERBS[account.move.verb].amounts, account.after._machine.program.special_rules
    changes = {
        (effect.by.name, effect.subject, effect.arguments): effect
        for effect in account.effects
        if isinstance(effect, Overridden) and effect.subject in amounts and effect.by.name in special
    }
    return [change for change in changes.values() if account.after._ask(knows, seat, change.secrets)]


def _acting(account: Account, seat: Viewer) -> Iterator[str | None]:
    """That a rule acts at all is a secret if it tested one first. What it says, it says on purpose."""
    acts_openly: dict[str | None, bool] = {}
    # By the rule that is running: the one whose procedure it last called, where its words are most likely written.
    speaks_through: dict[str | None, str] = {}
    for effect in account.effects:
        if isinstance(effect, Overridden | SecretTested | Shortfall) or (
            isinstance(effect, Fired) and effect.site.kind != "procedure"
        ):
            continue
        is_known = account.after._ask(knows, seat, effect.secrets)
        if isinstance(effect, Fired):
            if is_known and effect.site.rule:
                speaks_through[effect.rule] = effect.site.rule.name
        elif isinstance(effect, Acted):
            acts_openly[effect.rule] = is_known
        elif isinstance(effect, Announcement):
            if effect.hearer is None or seat in (effect.hearer, ALL_SEEING):
                yield speaks_through.get(effect.rule, effect.rule)
        elif acts_openly.get(effect.rule) and _is_a_change(account, effect, is_known):
            yield effect.rule


def _is_a_change(account: Account, effect: Effect, is_known: bool) -> bool:
    """Where the truth would tell a secret, the answer is the same whatever that is."""
    match effect:
        case Payment():
            return effect.asked != 0 or not is_known
        case Transfer(origin=origin, destination=destination):
            is_seen = is_known or not {origin, destination} <= account.after._state.world.hidden_places
            return is_seen and origin != destination
        case Assigned():
            variable = account.after._machine.program.compiled.variables[effect.slot]
            is_tidied = (
                variable.reset is not None and effect.new == account.after._state.world.initial_variables[effect.slot]
            )
            return variable.hidden or (effect.new != effect.old and not is_tidied)
    return True


def known_figure(view: View, table: str) -> int | None:
    """The table's one number as things stand, unless it has several, or hangs on a secret."""
    hook = view._machine.program.values[table]
    if hook.entry.result == NUMBER and not hook.entry.parameters:
        with suppress(RuleError):  # the rules may not ask for it until later in the game
            return view._if_known(hook.function)
    return None


def says_with_figures(view: View, rule: Rule) -> str:
    """A rule's words with its figures, since `says` usually leaves those to the tables."""
    names, program = facts(rule).reads, view._machine.program
    figures = [
        f"{spoken(name)} {value}"
        for name, table in program.merged.tables.items()
        if name in names and not table.is_quoted and (value := known_figure(view, name)) is not None
    ]
    return f"{rule.says.strip()} ({', '.join(figures)})" if figures else rule.says.strip()
