"""Numbers a ruleset's plants and other cards, and reads what is printed on each."""

from __future__ import annotations

from typing import NamedTuple

from gridrules.model.world import FIRST_SPECIAL_CARD, Card
from gridrules.source.diagnostics import error
from gridrules.source.located import Map

# The fields of a plant or card that are no attributes, unless the ruleset declares an attribute of that name.
PRINTED_FIELDS = ("number", "label", "name", "says")
CARD_FIELDS = ("copies", "hidden")


class Listed(NamedTuple):
    """`key` is the card's in the file, which its copies share."""

    card: Card
    key: str
    data: Map


def list_cards(data: Map) -> dict[int, Listed]:
    """By the engine's number. Plants sort by printed number; of those that share one, the plain one comes first."""
    is_attribute = "number" in data.get("attributes", {}).get("plant", {})
    plants = [_plant(data["plants"], key, is_attribute) for key in data.get("plants", ())]
    plants.sort(key=lambda each: (each.card.number, each.card.id != each.card.number))
    plain = all(each.card.id == each.card.number for each in plants)
    if len(plants) >= FIRST_SPECIAL_CARD and not plain:
        raise error("too-large", f"a ruleset may have at most {FIRST_SPECIAL_CARD - 1} plants", data.at("plants"))
    listed = {each.card.number or 0 if plain else place: each for place, each in enumerate(plants, 1)}
    others = [
        Listed(
            Card(f"{key}_{copy}" if copy > 1 else key, None, "", card.get("name", ""), card.get("says", "")), key, card
        )
        for key, card in data.get("cards", {}).items()
        for copy in range(1, card.get("copies", 1) + 1)
    ]
    taken = {each.card.id for each in plants}
    for each in others:
        if each.card.id in taken:
            raise error(
                "duplicate-name", f"two cards are called '{each.card.id}'", data["cards"].key_at(each.key), "rename one"
            )
        taken.add(each.card.id)
    return listed | dict(enumerate(others, FIRST_SPECIAL_CARD))


def _plant(plants: Map, key: str, number_is_attribute: bool) -> Listed:
    plant, identity = plants[key], int(key) if key.isdigit() else key
    number = identity if number_is_attribute and key.isdigit() else plant.get("number", identity)
    if type(number) is not int or not 0 <= number < FIRST_SPECIAL_CARD:
        message = f"the plant '{key}' needs a `number` from 0 to {FIRST_SPECIAL_CARD - 1}"
        hint = "it is the least bid, and sorts the plant; for a fraction, add a `label` too"
        raise error("missing-key", message, plant.at("number") if "number" in plant else plants.key_at(key), hint)
    label, name, says = (str(plant.get(field, "")) for field in PRINTED_FIELDS[1:])
    return Listed(Card(identity, number, label or str(number), name, says), key, plant)
