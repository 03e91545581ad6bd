"""Numbers a ruleset's plants and other cards, and reads what is printed on each."""

from __future__ import annotations

from typing import NamedTuple

from gridrules.model.world import FIRST_SPECIAL_CARD, Card
from gridrules.source.diagnostics import error
from gridrules.source.located import Map

# The fields of a plant or card that are no attributes, unless the ruleset declares an attribute of that name.
PRINTED_FIELDS = ("number", "label", "name", "says")
PLANT_FIELDS = ("fuel", "burns", "powers")
CARD_FIELDS = ("copies", "hidden")


class ListedCard(NamedTuple):
    """A card with its entry in the file. Its copies share `key` and `data`."""

    card: Card
    key: str
    data: Map

    @property
    def goes_by_number(self) -> bool:
        return self.card.id == self.card.number


def list_cards(data: Map) -> dict[int, ListedCard]:
    """The plants and other cards, by the engine's number: a plant's own if all go by theirs, or else its place."""
    is_attribute = "number" in data.get("attributes", {}).get("plant", {})
    plants = [_plant(data["plants"], key, is_attribute) for key in data.get("plants", ())]
    plants.sort(key=lambda plant: (plant.card.number, not plant.goes_by_number))
    if all(plant.goes_by_number for plant in plants):
        numbered = {int(plant.card.id): plant for plant in plants}
    elif len(plants) < FIRST_SPECIAL_CARD:
        numbered = dict(enumerate(plants, 1))
    else:
        raise error("too-large", f"a ruleset may have at most {FIRST_SPECIAL_CARD - 1} plants", data.at("plants"))
    others = [copy for key, entry in data.get("cards", {}).items() for copy in _copies(key, entry)]
    taken = {plant.card.id for plant in plants}
    for card, key, _ in others:
        if card.id in taken:
            raise error("duplicate-name", f"two cards are called '{card.id}'", data["cards"].key_at(key), "rename one")
        taken.add(card.id)
    return numbered | dict(enumerate(others, FIRST_SPECIAL_CARD))


def _copies(key: str, entry: Map) -> list[ListedCard]:
    copies = entry.get("copies", 1)
    if type(copies) is not int or copies < 1:
        raise error("bad-value", f"the `copies` of '{key}' must be a whole number, 1 or more", entry.at("copies"))
    ids = [f"{key}_{copy}" if copy > 1 else key for copy in range(1, copies + 1)]
    name, says = entry.get("name", ""), entry.get("says", "")
    return [ListedCard(Card(card_id, None, "", name, says), key, entry) for card_id in ids]


def _plant(plants: Map, key: str, number_is_attribute: bool) -> ListedCard:
    plant, identity = plants[key], int(key) if key.isdigit() else key
    number = identity if number_is_attribute and key.isdigit() else plant.get("number", identity)
    if type(number) is not int or not 0 <= number < FIRST_SPECIAL_CARD:
        message = f"the plant '{key}' needs a `number` from 0 to {FIRST_SPECIAL_CARD - 1}"
        hint = "it is the least bid, and sorts the plant; for a fraction, add a `label` too"
        raise error("missing-key", message, plant.at("number") if "number" in plant else plants.key_at(key), hint)
    label, name, says = (str(plant.get(field, "")) for field in ("label", "name", "says"))
    return ListedCard(Card(identity, number, label or str(number), name, says), key, plant)
