"""What a ruleset adds to the game, and which of that the bots never used."""

from __future__ import annotations

from gridrules.playtest.running.batch import FIRST_SAMPLED
from gridrules.playtest.statistics.findings import MOST_NAMES, Finding, finding
from gridrules.playtest.statistics.measures import FINISHED, FigureKey, Subject
from gridrules.playtest.statistics.tally import Figures
from gridrules.ruleset.program import Program
from gridrules.source.wording import counted, in_words, plural

# For each kind of thing, the measures that show it in use, with what to say when one is always 0.
_SIGNS = {
    "rules": {"rule_fired": "the rule '{}' never fired in the {games} games in which rules were counted."},
    "questions": {
        "question_accepted": "the bots always said no to the question of the rule '{}', in the {games} counted games "
        "in which it was put."
    },
    "actions": {"action_taken": "nobody ever took the action '{}'."},
    "cards": {
        "card_in_play": "the card '{}' never came into play in the {games} games in which cards were counted.",
        "card_sold": "nobody ever bought the card '{}', which was auctioned in {games} games.",
        "card_picked": "nobody ever picked the card '{}', in the {games} counted games in which they could.",
    },
}
# These are counted in only some of the games, so this may have happened in the others.
_DOUBTS = {
    "rule_fired": "It may have fired",
    "question_accepted": "They may have said yes",
    "card_in_play": "It may have come into play",
    "card_picked": "It may have been picked",
}
UNUSED_MEASURES = frozenset([*(measure for signs in _SIGNS.values() for measure in signs), "own_plant_sold"])


def novel_cards(program: Program) -> dict[int, str]:
    """The cards that are neither plants nor the base's, each with the name that its copies share."""
    world, usual = program.world, program.merged.parts[0].data.get("cards", ())
    kinds = {card: world.cards[world.kinds.get(card, card)].id for card in world.cards.keys() - world.plants}
    return {card: str(kind) for card, kind in kinds.items() if kind not in usual}


def own_rules(program: Program) -> list[str]:
    """The names of the rules that are not built in."""
    authored = {part.layer.id for part in program.merged.parts if not part.layer.is_built_in}
    return [rule.name for rule in program.merged.rules if rule.layer in authored]


def _own_plants(program: Program) -> list[Subject]:
    """The plants that an author's file, or a module, adds or changes."""
    usual = {str(part.layer.path) for part in program.merged.parts if part.layer.is_built_in and not part.is_module}
    plants, ids = program.merged.data["plants"], (program.world.cards[plant].id for plant in program.world.plants)
    return [plant for plant in ids if plants[str(plant)].where.file not in usual]


def never_used(program: Program, figures: Figures) -> tuple[dict[str, list[Subject]], list[Finding]]:
    """Find what the bots never used: the names by kind, and a sentence for each. A handful of games is no evidence."""

    def is_idle(key: FigureKey) -> bool:
        return key in figures and figures[key].games >= FIRST_SAMPLED and not figures[key].y

    sampled = max((sums.games for key, sums in figures.items() if key.measure == "rule_fired"), default=0)
    others = figures[FINISHED].games - sampled if FINISHED in figures else 0
    names: dict[str, list[Subject]] = {kind: [] for kind in _SIGNS}
    found = []
    for kind, signs in _SIGNS.items():
        for measure, words in signs.items():
            if others and measure in _DOUBTS:
                words += f" {_DOUBTS[measure]} in the {counted(others, 'other game')}."
            if kind == "rules":
                keys = [FigureKey(measure, rule) for rule in own_rules(program)]
            else:
                keys = [key for key in figures if key.measure == measure]
            for key in filter(is_idle, keys):
                if key.subject is not None and key.subject not in names[kind]:
                    names[kind].append(key.subject)
                    found.append(finding(key, words.format(key.subject, games=figures[key].games)))
    plants = names["plants"] = [plant for plant in _own_plants(program) if is_idle(FigureKey("plant_sold", plant))]
    if plants:
        words = f"nobody ever bought the new or changed {plural(len(plants), 'plant')} {in_words(plants, MOST_NAMES)}."
        found.append(finding(FigureKey("own_plant_sold"), words))
    return names, found
