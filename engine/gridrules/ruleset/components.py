"""Numbers the things that a merged ruleset declares (plants, fuels, tracks, piles, slots) into a World."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, repeat
from typing import Any

from gridrules.maps.game_map import City, link_name
from gridrules.maps.zones import ZoneFinder
from gridrules.model.world import (
    FIRST_SPECIAL_CARD,
    OVER_PHASE,
    SETUP_PHASE,
    STANDARD_PILES,
    PrintedLink,
    Slot,
    Track,
    World,
)
from gridrules.ruleset.blame import Author
from gridrules.ruleset.card_list import list_cards
from gridrules.ruleset.counter_list import read_counters
from gridrules.ruleset.merging import MAX_SPACES, Merged
from gridrules.source.diagnostics import Diagnostic, error, unknown_name
from gridrules.source.limits import MAX_PROBLEMS
from gridrules.source.located import Location, Map
from gridrules.source.wording import in_words, plural

MAX_FUELS = 12


class Reader:
    """Reads the merged data, noting each problem and going on with what is left."""

    def __init__(self, merged: Merged, problems: list[Diagnostic]) -> None:
        self.merged, self.problems = merged, problems

    def section(self, key: str) -> Map:
        found: Map = self.merged.data.get(key, Map())
        return found

    def known(self, name: Any, things: Iterable[Any], kind: str, where: Location) -> bool:
        if name not in things and len(self.problems) < MAX_PROBLEMS:
            self.problems.append(unknown_name(kind, name, things, where, f"known {kind} names"))
        return name in things

    def on_map(self, name: str, things: Mapping[Any, int], kind: str, where: Location) -> bool:
        """Whether the map has it. What a layer said of a map that a later layer replaced is dropped."""
        outdated = self.merged.level_of(where) < self.merged.level_of(self.merged.data.at("map"))
        return name in things if outdated else self.known(name, things, kind, where)

    def required(self, holder: Map, key: str, what: str, instead: Any) -> Any:
        if key not in holder:
            hint = f"add `{key}: ...`; only what is inherited may leave it out"
            message = f"{what} needs the key '{key}'"
            self.problems.append(Diagnostic("missing-key", message, holder.where, hint, names=(key,), kind="key"))
        return holder.get(key, instead)


def build_world(reader: Reader) -> World:
    merged, section = reader.merged, reader.section
    finder = ZoneFinder(merged.game_map)
    for pile in STANDARD_PILES:
        if pile not in section("piles"):
            where = Author(merged).took_away(pile) or section("piles").where
            raise error("bad-value", f"no game can do without the pile '{pile}'", where, "remove this line")
    piles = list(dict.fromkeys([*STANDARD_PILES, *section("piles")]))
    cards = list_cards(merged.data)
    plants = {number: plant for number, plant in cards.items() if number < FIRST_SPECIAL_CARD}
    by_kind: dict[str, Iterable[str]] = {
        "city": (city.name for city in merged.game_map.cities),
        "region": finder.regions,
        "link": (link_name(link.a, link.b) for link in merged.game_map.links),
        "fuel": section("fuels"),
        "source": section("fuel_markets"),
        "route": dict.fromkeys(["path", *section("routes")]),
        "pile": piles,
        "phase": dict.fromkeys([SETUP_PHASE, *section("phases"), OVER_PHASE]),
    }
    counters = tuple(read_counters(section("counters"), reader.problems))
    if counters:  # otherwise the word stays free, as for a table that varies by a number of that name
        by_kind["counter"] = section("counters")
    names: dict[str, dict[int, Any]] = {kind: dict(enumerate(in_order)) for kind, in_order in by_kind.items()}
    names["plant"] = {number: listed.card.id for number, listed in cards.items()}
    things = {kind: {name: number for number, name in named.items()} for kind, named in names.items()}
    backwards = {link_name(link.b, link.a): number for number, link in enumerate(merged.game_map.links)}
    things["link"] = backwards | things["link"]
    things["player"] = {name: number for number, name in enumerate(section("owners"), merged.players)}
    if len(things["fuel"]) > MAX_FUELS:
        message = f"a ruleset may have at most {MAX_FUELS} fuels"
        raise error("too-large", message, merged.data.at("fuels"))

    tracks = _tracks(reader, things["fuel"])
    located = {(track.source, track.fuel): track for track in tracks}
    blank = dict.fromkeys(names["plant"], 0)
    _refuse_removed_fuels(reader, section("plants"), things["fuel"])
    fuels_of = {number: _plant_fuels(reader, plant.key, plant.data, things["fuel"]) for number, plant in plants.items()}
    return World(
        players=merged.players,
        automatic_names=tuple(owner.get("name", key) for key, owner in section("owners").items()),
        contenders=(
            *range(merged.players),
            *(things["player"][key] for key, owner in section("owners").items() if owner.get("competes")),
        ),
        steps=merged.data["steps"],
        names=names,
        things=things,
        plants=tuple(sorted(plants)),
        cards={number: listed.card for number, listed in cards.items()},
        kinds={number: things["plant"].get(listed.key, number) for number, listed in cards.items()},
        face_down=frozenset(
            number for number, listed in cards.items() if number not in plants and listed.data.get("hidden")
        ),
        burns=blank | {number: plant.data.get("burns", 0) for number, plant in plants.items() if fuels_of[number]},
        powers=blank
        | {n: reader.required(plant.data, "powers", f"plant {plant.key}", 0) for n, plant in plants.items()},
        plant_fuels=dict.fromkeys(names["plant"], ()) | fuels_of,
        named_fuels={n: fuels_of[n] for n, plant in plants.items() if not _takes_any(plant.data, things["fuel"])},
        sorted_piles=tuple(section("piles").get(pile, {}).get("sorted", False) for pile in piles),
        hidden_piles=tuple(section("piles").get(pile, {}).get("hidden", False) for pile in piles),
        tokens=tuple(reader.required(fuel, "tokens", f"'{name}'", 0) for name, fuel in section("fuels").items()),
        tracks=tracks,
        track_at=tuple(tuple(located.get((source, fuel)) for fuel in names["fuel"]) for source in names["source"]),
        named_sources=tuple(source.get("via", False) for source in section("fuel_markets").values()),
        buying_sources=frozenset(n for n, source in enumerate(section("fuel_markets").values()) if source.get("buys")),
        counters=counters,
        finder=finder,
        links=tuple(
            PrintedLink((things["city"][link.a], things["city"][link.b]), link.cost) for link in merged.game_map.links
        ),
        powering_phases=frozenset(
            things["phase"][name] for name, phase in section("phases").items() if phase.get("kind") == "powering"
        ),
        slots=_slots(reader, things["city"]),
        usual_slot_prices=tuple(sorted(slot["price"] for slot in merged.data["slots"])),
    )


def _takes_any(plant: Map, fuels: dict[Any, int]) -> bool:
    return _listed_fuels(plant) == ["any"] and "any" not in fuels


def _listed_fuels(plant: Map) -> list[str]:
    written = plant.get("fuel", [])
    return [name for name in ([written] if isinstance(written, str) else written) if name != "none"]


def _refuse_removed_fuels(reader: Reader, plants: Map, fuels: dict[Any, int]) -> None:
    for name in sorted(reader.merged.removed - fuels.keys()):
        if burners := [str(number) for number, plant in plants.items() if name in _listed_fuels(plant)]:
            listed = f"{plural(len(burners), 'plant')} {in_words(burners, most=20)}"
            message = f"the fuel '{name}' is removed, but is still burnt by {listed}"
            hint = f"give each another `fuel`, or remove it too: `plants: {{{burners[0]}: remove}}`"
            where = Author(reader.merged).took_away(name) or plants[burners[0]].at("fuel")
            reader.problems.append(Diagnostic("unknown-name", message, where, hint, names=(name,), kind="fuel"))


def _plant_fuels(reader: Reader, number: str, plant: Map, fuels: dict[Any, int]) -> tuple[int, ...]:
    listed = list(fuels) if _takes_any(plant, fuels) else _listed_fuels(plant)
    if bool(listed) != bool(plant.get("burns")):
        message = f"plant {number} must have both a `fuel` and a number that it `burns`, or neither"
        reader.problems.append(Diagnostic("bad-value", message, plant.where, "for neither: `fuel: none, burns: 0`"))
    kept = [name for name in listed if name in fuels or name not in reader.merged.removed]
    return tuple(sorted({fuels[name] for name in kept if reader.known(name, fuels, "fuel", plant.at("fuel"))}))


def _tracks(reader: Reader, fuels: dict[Any, int]) -> tuple[Track, ...]:
    def sold(market: Map, key: str) -> Iterator[tuple[str, Any]]:
        """The entries under a market's key, without those of fuels that are removed or unknown."""
        for name, written in market.get(key, {}).items():
            is_removed = name in reader.merged.removed and name not in fuels
            if not is_removed and reader.known(name, fuels, "fuel", market[key].key_at(name)):
                yield name, written

    tracks: list[Track] = []
    for source, market in enumerate(reader.section("fuel_markets").values()):
        for name, spaces_at in sold(market, "tracks"):
            if sum(spaces_at.values()) > MAX_SPACES:
                raise error("too-large", f"a track may hold at most {MAX_SPACES} tokens", spaces_at.where)
            prices = sorted(int(price) for price, spaces in spaces_at.items() for _ in range(spaces))
            tracks.append(Track(len(tracks), source, fuels[name], tuple(prices), is_pool=False))
        for name, price in sold(market, "sells_supply"):
            if name in market.get("tracks", ()):
                message, where = f"this market already has a track for {name}", market["sells_supply"].key_at(name)
                reader.problems.append(Diagnostic("bad-value", message, where, "make this a market of its own"))
            else:
                tracks.append(Track(len(tracks), source, fuels[name], (price,), is_pool=True))
    return tuple(tracks)


def _slots(reader: Reader, cities: dict[Any, int]) -> tuple[tuple[Slot, ...], ...]:
    def read(written: list[Map]) -> tuple[Slot, ...]:
        return tuple(sorted(Slot(slot["price"], slot.get("step", 1)) for slot in written))

    usual = read(reader.merged.data["slots"])
    steps = sorted(slot.opening_step for slot in usual) or [1]

    def on_map(city: City) -> tuple[Slot, ...]:
        placed = zip(city.slots, chain(steps, repeat(steps[-1])), strict=False)
        return tuple(sorted(Slot(price, own or step) for (price, own), step in placed if price is not None))

    slots = [on_map(city) if city.slots else usual for city in reader.merged.game_map.cities]
    for group in reader.section("city_groups").values():
        for name in group.get("cities", ()):
            if "slots" in group and name in cities:
                slots[cities[name]] = read(group["slots"])
    for name, patch in reader.section("cities").items():
        if "slots" in patch and name in cities:
            slots[cities[name]] = read(patch["slots"])
    return tuple(slots)
