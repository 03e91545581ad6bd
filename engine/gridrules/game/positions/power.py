"""A position's runs and lit cities. These are set last, once the plants are owned and the phase has begun."""

from __future__ import annotations

from gridrules.game.positions.reader import Position, Written
from gridrules.language.runtime import changed
from gridrules.model.fleet import output_of
from gridrules.model.naming import name_of
from gridrules.model.power import is_powering, power_made
from gridrules.model.state import State


def set_power(s: State, given: Position) -> None:
    """Unless `power_made` says otherwise, each plant that has run made what it would make now."""
    made = {owner: output_of(s, owner, s.ran) for owner in range(len(s.names))} if s.ran else {}
    made |= {owner: written.amount(s) for owner, written in Written(given, "power_made").by_thing(s, "player")}
    s.power_made = {owner: output for owner, output in made.items() if output}
    for owner, written in Written(given, "lit_cities").by_thing(s, "player"):
        s.lit = changed(s.lit, owner, written.things(s, "city"), ())
        if s.phase in s.world.powering_phases and not is_powering(s, owner):
            s.paid_for = s.paid_for | {owner: len(s.lit.get(owner, ()))}
    for owner, written in Written(given, "spare_power").by_thing(s, "player"):
        if is_powering(s, owner):
            raise written.impossible(f"{s.names[owner]} is still powering, so this follows from the plants that ran")
        s.spare_power = changed(s.spare_power, owner, written.amount(s), 0)


def write_power_made(s: State) -> dict[str, int]:
    """Only where it does not follow from the plants that have run."""
    made = {owner: power_made(s, owner) for owner in range(len(s.names))} if s.ran or s.power_made else {}
    return {s.names[owner]: output for owner, output in made.items() if output != output_of(s, owner, s.ran)}


def write_lit(s: State) -> dict[str, list[str]]:
    """For an owner who is still powering, these are the cities that they have asked to be lit first."""
    return {s.names[owner]: [name_of(s, "city", city) for city in cities] for owner, cities in s.lit.items()}


def write_spare(s: State) -> dict[str, int]:
    return {s.names[owner]: spare for owner, spare in s.spare_power.items()}
