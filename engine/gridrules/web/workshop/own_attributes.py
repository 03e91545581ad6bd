"""The attributes of cities and regions as rules see them, whether the map or any layer of rules gives them."""

from __future__ import annotations

from typing import Any

from gridrules.editing.yaml_editing import Data
from gridrules.maps.game_map import City, Region
from gridrules.maps.spreadsheet_columns import COLOUR_COLUMNS
from gridrules.source.wording import in_words, spoken
from gridrules.web.common import Refusal
from gridrules.web.workshop.draft import ABSENT, Draft, Variant, shown

_SECTION = {"city": "cities", "region": "regions"}


def _declared(variant: Variant, kind: str) -> Data:
    """The attributes that layers declare, each with its default. A group of cities is one too."""
    data = variant.merged.data
    groups = data.get("city_groups", ()) if kind == "city" else ()
    return dict.fromkeys(groups, False) | dict(data.get("attributes", {}).get(kind, {}))


def _from_layers(variant: Variant, kind: str, name: str) -> Data:
    data = variant.merged.data
    groups = data.get("city_groups", {}) if kind == "city" else {}
    found: Data = {group: True for group, entry in groups.items() if name in map(str, entry.get("cities", ()))}
    return found | {key: value for key, value in data.get(_SECTION[kind], {}).get(name, {}).items() if key != "slots"}


def attributes_of(variant: Variant, kind: str, thing: City | Region) -> Data:
    return _declared(variant, kind) | dict(thing.attributes) | _from_layers(variant, kind, thing.name)


def special_attributes(variant: Variant, kind: str, thing: City | Region) -> Data:
    """Those that set it apart for a rule."""
    usual = _declared(variant, kind)
    return {
        name: value
        for name, value in attributes_of(variant, kind, thing).items()
        if name not in COLOUR_COLUMNS and value != usual.get(name, type(value)())
    }


def attribute_words(attributes: Data) -> list[str]:
    return [spoken(name) if value is True else f"{spoken(name)} {shown(value)}" for name, value in attributes.items()]


def set_in_layer(draft: Draft, kind: str, owner: str, name: str, value: Any) -> bool:
    """Set an attribute in the variant's own file, if a value in the map would not count. False if it would."""
    variant = draft.variant
    groups = variant.merged.data.get("city_groups", {}) if kind == "city" else {}
    if name in groups:
        if lock := variant.set_above(groups[name].at("cities")):
            raise Refusal(422, lock)
        if value not in (True, False, None):
            raise Refusal(422, f"{spoken(name)} is yes or no")
        others = [str(city) for city in groups[name]["cities"] if str(city) != owner]
        draft.put(("city_groups", name, "cities"), [*others, owner] if value else others)
    elif name in _declared(variant, kind) or name in _from_layers(variant, kind, owner):
        draft.put((_SECTION[kind], owner, name), ABSENT if value is None else value)
    else:
        return False
    return True


def carry_over(draft: Draft, cities: list[str], region: str) -> Data:
    """Tell what painting changes for these cities. A new region takes the attributes of the first one's region.

    Gives those of them that belong in the map.
    """
    variant, game_map = draft.variant, draft.variant.merged.game_map
    special = {known.name: special_attributes(variant, "region", known) for known in game_map.regions}
    moved = [city for city in game_map.cities if city.name in cities and city.region and city.region != region]
    for_the_map = {}
    if moved and region not in special:
        special[region] = special[str(moved[0].region)]
        for name, value in special[region].items():
            if not set_in_layer(draft, "region", region, name, value):
                for_the_map[name] = value
        if words := attribute_words(special[region]):
            draft.remarks.append(f"Like {moved[0].region}, the new region {region} has: {in_words(words)}.")
    for source in dict.fromkeys(str(city.region) for city in moved):
        old, new = attribute_words(special[source]), attribute_words(special[region])
        lost, gained = [word for word in old if word not in new], [word for word in new if word not in old]
        changes = [f"{verb} {in_words(words)}" for verb, words in (("lost", lost), ("gained", gained)) if words]
        if changes:
            names = in_words((city.name for city in moved if city.region == source), most=4)
            draft.remarks.append(f"In {region}, {names} {' and '.join(changes)}.")
    return for_the_map
