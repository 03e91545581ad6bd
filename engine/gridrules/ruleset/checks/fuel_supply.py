"""Whether the tokens, the tracks, the refills and the plants of each fuel fit together."""

from __future__ import annotations

from collections.abc import Iterator

from gridrules.language.catalogue import Reads
from gridrules.model.fuel import spaces_from
from gridrules.model.world import Track
from gridrules.ruleset.blame import Author
from gridrules.ruleset.checks.check import Check, StaticEvaluator, figure_place, first_hook, uses
from gridrules.ruleset.program import Program
from gridrules.source.allowed_warnings import warning
from gridrules.source.diagnostics import Diagnostic
from gridrules.source.fixes import Fix, Put
from gridrules.source.located import Location
from gridrules.source.wording import in_words, plural

_MARKETS = ("fuels", "fuel_markets", "modules", "disable")


def _tracks(program: Program, fuel: int) -> list[Track]:
    return [track for track in program.world.tracks if track.fuel == fuel and track.prices and not track.is_pool]


def _track_place(program: Program, author: Author, track: Track) -> Location | None:
    names = program.world.names
    return author.key("fuel_markets", names["source"][track.source], "tracks", names["fuel"][track.fuel])


def _opening(program: Program, author: Author) -> Iterator[Diagnostic]:
    world, evaluator = program.world, StaticEvaluator(program)
    # A price that depends on the zone or the deal is not known yet.
    if not (uses(program, "opening_price") and first_hook(program, "opening_price").reads in Reads.STEP | Reads.ROUND):
        return
    for fuel, name in world.names["fuel"].items():
        needed, places = 0, [author.key("fuels", name, "tokens")]
        for track in _tracks(program, fuel):
            price = evaluator.value("opening_price", fuel, track.source)
            own = [figure_place(program, "opening_price", fuel=fuel, source=track.source)]
            own.append(_track_place(program, author, track))
            places += own
            needed += evaluator.ask(spaces_from, track.source, fuel, price)
            if price is not None and price > track.prices[-1]:
                message = f"'{name}' opens at {price}, but its dearest space costs {track.prices[-1]}"
                advice = "for a track that starts empty, write null"
                yield warning("odd-price", message, author.first(*own), advice, names=(name,))
        if needed > world.tokens[fuel]:
            message = f"the opening market needs {needed} tokens of '{name}', but there are only {world.tokens[fuel]}"
            hint = f"set `fuels: {{{name}: {{tokens: {needed}}}}}`, or raise its `opening_price`"
            fix = Fix(f"Make it {needed} tokens", (Put(author.file, ("fuels", name, "tokens"), needed),))
            yield Diagnostic("token-total", message, author.first(*places), hint, names=(name,), fixes=(fix,))


def _refills(program: Program, author: Author) -> Iterator[Diagnostic]:
    for fuel, name in program.world.names["fuel"].items():
        spaces = sum(len(track.prices) for track in _tracks(program, fuel))
        if not spaces:
            continue
        for figure in program.lookups["refill"].figures:
            if fuel in figure.covers.get("fuel", [fuel]) and figure.value > spaces and author.wrote(figure.cell.where):
                message = f"this refills {figure.value} tokens of '{name}', but the market has room for only {spaces}"
                yield warning("odd-refill", message, figure.cell.where, "check the figure", names=(name,))


def _unsold(program: Program, author: Author) -> Iterator[Diagnostic]:
    world, unused = program.world, StaticEvaluator(program).value("unused_plants")
    in_play = [plant for plant in world.plants if plant not in unused]
    selling = (track for track in world.tracks if track.source not in world.buying_sources)
    sold = {track.fuel for track in selling if track.prices and world.tokens[track.fuel]}
    for fuel, name in world.names["fuel"].items():
        burners = [plant for plant in in_play if fuel in world.plant_fuels[plant]]
        stuck = [str(world.cards[plant].id) for plant in burners if sold.isdisjoint(world.plant_fuels[plant])]
        if stuck and not uses(program, "give_fuel"):
            where = author.first(author.took_away(name), author.key("fuels", name), author.key("fuel_markets"))
            message = (
                f"no market sells '{name}', which {plural(len(stuck), 'plant')} {in_words(stuck, 4)} cannot do without"
            )
            advice = "give it tokens and a track under `fuel_markets`, or list the plants under `unused_plants`"
            yield warning("unsold-fuel", message, where, advice, names=(name,))
        elif not burners and author.wrote(where := program.merged.data["fuels"].key_at(name)):
            message = f"no plant burns the fuel '{name}'"
            yield warning("unused", message, where, "name it as a plant's `fuel`", names=(name,))


CHECKS = (
    Check(_opening, (*_MARKETS, "opening_price", "space_open")),
    Check(_refills, _MARKETS),
    Check(_unsold, (*_MARKETS, "plants", "unused_plants", "give_fuel")),
)
