"""Which cards a kit holds: those that the box lacks with their backs, a space for each new pile, and player aids."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridrules.describe.item_text import piece_name, plain_words, players_text, printed_name
from gridrules.describe.items import Description, Item
from gridrules.describe.rules_sheet import CARD_NAMES, refill_tables
from gridrules.drawing.board.pieces import Pieces
from gridrules.drawing.kit.card_faces import CardFaces, CardText
from gridrules.drawing.scene import ScenePlant
from gridrules.game.inspection import program_of, stack_of, state_of
from gridrules.game.view import View
from gridrules.language.compiled import Variable
from gridrules.model.world import BOX
from gridrules.ruleset.card_list import list_cards
from gridrules.source.diagnostics import error
from gridrules.source.located import Map
from gridrules.source.wording import capitalised, spoken

_ON_THE_FACE = ("fuel", "burns", "powers", "copies", "hidden", *CARD_NAMES)
_DEALS = 4
_TALLIES = 3  # on one card
_PAYMENT = "payment"


class PrintedCard(NamedTuple):
    """One that never lies face down has no `back`."""

    face: str
    back: str | None


def own_variables(description: Description, box: Description) -> list[Variable]:
    """Those that the variant adds, and that the players at a table must keep track of in the open."""
    boxed = {key for program in box.programs.values() for key in program.variables}
    found = {key: variable for program in description.programs.values() for key, variable in program.variables.items()}
    return [
        variable for key, variable in found.items() if not (key in boxed or variable.rule.plumbing or variable.hidden)
    ]


class CardPrinter:
    def __init__(self, description: Description, box: Description, pieces: Pieces) -> None:
        self._description, self._ruleset, self._faces = description, description.ruleset, CardFaces(pieces)
        self._boxed = [item for item, _ in box.gathered()]
        self._boxed_piles = {item.name for item in self._boxed if item.section == "piles"}
        self._piles = {item.name: item for item, _ in description.gathered() if item.section == "piles"}
        self._own_variables = own_variables(description, box)
        self._dealt: dict[int, list[View]] = {}

    def cards(self, *, boxed_too: bool) -> Iterator[PrintedCard]:
        """Plants first, and each copy of a card."""
        owned = [] if boxed_too else [(item.key, item.value, item.says) for item in self._boxed]
        items, used_by = dict[str, Item](), dict[str, set[int]]()
        for item, counts in self._description.gathered():
            if item.section in ("plants", "cards") and (item.key, item.value, item.says) not in owned:
                version = repr((item.key, item.value))
                items.setdefault(version, item)
                used_by.setdefault(version, set()).update(counts)
        for version in sorted(items, key=lambda version: items[version].section != "plants"):
            item, counts = items[version], tuple(sorted(used_by[version]))
            back_name = self._back_name(item, counts[-1])
            back = None if back_name is None else self._faces.back(back_name)
            for _ in range(item.value.get("copies", 1)):
                yield PrintedCard(self._face(item, counts), back)

    def pile_spaces(self) -> list[str]:
        return [
            self._faces.pile_space(
                CardText(piece_name(pile), pile.says, self._ruleset.name), pile.value.get("hidden", False)
            )
            for name, pile in self._piles.items()
            if name not in self._boxed_piles
        ]

    def owner_cards(self) -> list[str]:
        """For each of the variant's own owners that is no player."""
        boxed = {item.name for item in self._boxed if item.section == "owners"}
        owners = {item.name: item for item, _ in self._description.gathered() if item.section == "owners"}
        return [
            self._faces.worded(CardText(piece_name(owner), owner.says, self._ruleset.name))
            for name, owner in owners.items()
            if name not in boxed
        ]

    def tally_cards(self) -> list[str]:
        """One for each player, with a box for each figure of theirs that lasts, if the variant has any."""
        names = [
            printed_name(variable.entry.name)
            for variable in self._own_variables
            if str(variable.owner) == "player" and variable.type.name == "number" and not variable.reset
        ]
        cards = [
            self._faces.tally(names[start : start + _TALLIES], self._ruleset.name)
            for start in range(0, len(names), _TALLIES)
        ]
        return cards * max(self._description.counts)

    def refill_cards(self) -> list[str]:
        return [
            card
            for count in self._description.counts
            for table in refill_tables(self._description, count)
            for card in self._faces.table(
                table._replace(caption=f"Refill, {players_text([count])}"), self._ruleset.name
            )
        ]

    def payment_cards(self, incomes: Sequence[int], *, boxed_too: bool) -> list[str]:
        """One for each player, if the box's would be wrong."""
        is_usual = all(
            [item.value for item in self._boxed if item.name == _PAYMENT]
            == [item.value for item in items.values() if item.name == _PAYMENT]
            for items in self._description.items.values()
        )
        copies = 0 if is_usual and not boxed_too else max(self._description.counts)
        return [self._faces.payments(incomes, self._ruleset.name)] * copies

    def _face(self, item: Item, counts: Sequence[int]) -> str:
        footer, facts = self._ruleset.name, item.value
        if tuple(counts) != self._description.counts:
            footer += f", {players_text(counts)}"
        attributes = {spoken(key): value for key, value in facts.items() if key not in _ON_THE_FACE and value}
        figures = f"{capitalised(plain_words(attributes))}." if attributes else ""
        if item.section == "cards":
            # Its attributes are only how its rules know what its words say.
            wording = CardText(piece_name(item), item.says or figures, footer)
            return self._faces.worded(wording, self._blanks(item, counts[-1]))
        world = self._description.programs[counts[0]].world
        number = next(number for number in world.plants if str(world.cards[number].id) == item.name)
        card, fuels = world.cards[number], [world.names["fuel"][fuel] for fuel in world.plant_fuels[number]]
        plant = ScenePlant(card.id, fuels, facts["burns"], facts["powers"], label=card.label)
        return self._faces.plant(plant, CardText(card.name, f"{item.says} {figures}".strip(), footer))

    def _deals(self, players: int) -> list[View]:
        if players not in self._dealt:
            self._dealt[players] = [self._ruleset.new_game(players, seed=seed).view(None) for seed in range(_DEALS)]
        return self._dealt[players]

    def _copies(self, item: Item, players: int) -> set[int]:
        listed = list_cards(self._description.programs[players].merged.data)
        return {number for number, (card, key, _) in listed.items() if item.name in (key, str(card.id))}

    def _blanks(self, item: Item, players: int) -> list[str]:
        """What the set-up settles about a card, for the players to write on it."""
        deal, copies = self._deals(players)[0], self._copies(item, players)
        return [
            printed_name(variable.entry.name)
            for variable in program_of(deal).variables.values()
            if str(variable.owner) == "plant"
            and not (variable.hidden or variable.rule.plumbing)
            and not copies.isdisjoint(state_of(deal).variables[variable.slot])
        ]

    def _back_name(self, item: Item, players: int) -> str | None:
        """That of the variant's own pile in which it starts, or else what the boxed cards beside it show."""
        deals, copies = self._deals(players), self._copies(item, players)
        piles = program_of(deals[0]).world.names["pile"]
        homes = {piles[pile] for deal in deals for pile in piles if not copies.isdisjoint(state_of(deal).piles[pile])}
        if len(homes) > 1:  # spare copies stay in the box
            homes.discard(piles[BOX])
        written = self._description.programs[players].merged.data["piles"]
        face_down = {name for name, entry in written.items() if entry and entry.get("hidden")}
        # A card may be shuffled into any face-down pile of the variant's own later on.
        if item.section == "cards" and not item.value.get("hidden") and not face_down - (self._boxed_piles - homes):
            return None
        own_piles = homes - self._boxed_piles
        if len(own_piles) == 1:
            return piece_name(self._piles[own_piles.pop()])
        if own_piles or (item.section == "cards" and homes <= {piles[BOX]}):
            return self._ruleset.name
        return self._usual_back(item, deals[0], min(copies))

    def _usual_back(self, item: Item, view: View, card: int) -> str:
        layers = [layer for layer in stack_of(self._ruleset).chain if "card_backs" in layer.data]
        backs = layers[-1].data["card_backs"] if layers else []
        for back in backs:
            if "when" not in back or (item.section == "plants" and _holds(view, back, card)):
                return str(back["name"])
        return self._ruleset.name


def _holds(view: View, back: Map, card: int) -> bool:
    hook = program_of(view).values.get(back["when"])
    if hook is None or [kind.name for _, kind in hook.entry.parameters] != ["plant"]:
        hint = "declare it in a rule, as in `value is_small(plant: plant): bool = plant.number < 10`"
        raise error("bad-value", f"'{back['when']}' is not a value that takes one plant", back.at("when"), hint)
    return bool(view.value(back["when"], program_of(view).world.cards[card].id))
