"""The rulesets that the properties are tried on, and games of them."""

import random
import re
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml
from ruleset_sample import one_edition_each
from seed import SCALE, case_seeds

import gridrules
from gridrules.ruleset.layers import built_in_ids
from properties.generator import generated

RELEASED = Path(__file__).parents[1] / "released"

# Rules that once broke a property, on classic/germany.
KNOWN = {
    "rising-price": """\
var player.bought: number = 0 reset each round
on fuel_bought: player.bought = player.bought + 1
fuel_price = inherited + player.bought
""",
    "peeking": """\
value quoted: plant or none = top of "deck"
value top_card(pile: pile): plant or none = top of pile
""",
    "shown-secret": """\
hidden var secret: number = 0
on game_start:
    pick n in numbers(1, 100): secret = n
shown value secret_is_set: bool = secret > 0
""",
    "secret-home": """\
hidden var player.home: city or none = none
on game_start:
    for p in players:
        pick c in cities: p.home = c
slot_price = 0 when city == player.home
""",
    "secret-surcharge": """\
hidden var surcharge: number = 0
slot_price = inherited + 35 + surcharge
""",
    "sorted-box": """\
on reserve_top: move 23 to box
value lowest_out: plant or none = top of box
""",
    "secret-guard": """\
hidden var permit: number = 0
on game_start: permit = 1
forbid buy when permit == 0
""",
    "captured-income": """\
income = inherited + player.money % 7
on income_paid:
    ask first(order) "Match that income?": pay(first(order), amount)
""",
    "fee-on-offer": """\
var fee: number = 0 reset each turn
on plant_offered: fee = 2
sale_price = inherited + fee
""",
    "toll-by-purse": """\
link_cost = cost + player.money % 2
on house_built:
    ask player "Take 1?": pay(player, 1)
""",
}


class Dumper(yaml.SafeDumper):
    def represent_str(self, text):
        return self.represent_scalar("tag:yaml.org,2002:str", text, style="|" if "\n" in text else None)


Dumper.add_representer(str, Dumper.represent_str)


def written(path, data):
    path.write_text(yaml.dump(data, Dumper=Dumper, sort_keys=False), encoding="utf-8")
    return path


def one_rule(name, text):
    return {"format": 1, "rules": {name: {"says": "An added rule.", "rule": text}}}


class Case(NamedTuple):
    """`kind` is `open` or `unseen` for generated rules, `known`, `released` or `built-in`."""

    kind: str
    name: str
    seed: int

    def source(self, folder):
        """What to load. A failing test leaves the file in its temporary folder."""
        if self.kind == "built-in":
            return self.name
        if self.kind == "released":
            return RELEASED / self.name / "ruleset.yaml"
        if self.kind == "known":
            data = one_rule(self.name, KNOWN[self.name]) | {"extends": "classic/germany", "players": 3}
        else:
            data = generated(self.seed, unseen=self.kind == "unseen")
        return written(folder / "rules.yaml", data)

    def start(self, ruleset):
        counts = ruleset.player_counts
        return ruleset.new_game(counts[self.seed % len(counts)], self.seed)


def cases(quick, wide):
    """The cases named in `quick`, and as slow ones all the rest, with `wide` generated rulesets of each kind."""
    sample = {*quick, *one_edition_each()}
    every = [Case("built-in", name, seed) for seed, name in enumerate(built_in_ids()) if name in sample]
    every += [Case("released", name, 1) for name in ("guilds", "isle", "lakes", "upheaval")]
    every += [Case("known", name, 1) for name in KNOWN]
    for kind in ("open", "unseen"):
        named = [int(name.removeprefix(f"{kind}-")) for name in quick if re.fullmatch(rf"{kind}-\d+", name)]
        every += [Case(kind, f"{kind}-{seed}", seed) for seed in sorted({*named, *case_seeds(wide * SCALE)})]
    assert set(quick) <= {case.name for case in every}
    return [pytest.param(case, id=case.name, marks=[] if case.name in quick else [pytest.mark.slow]) for case in every]


def varied_moves(game, seed, rounds):
    """Moves for the caller to play: mostly sensible, so that the game gets somewhere, with odd ones among them."""
    chance, bot = random.Random(seed), gridrules.bot("simple", seed)
    while not game.over and game.round <= rounds:
        move = bot.choose(game.view(game.turn))
        if chance.random() < 0.15:
            move = chance.choice(game.legal_moves().options)
            move = move.at(chance.choice(move.amounts[:4])) if hasattr(move, "amounts") else move
        if move.verb == "buy" and is_legal(game, several := move._replace(amount=chance.randint(2, 4))):
            move = several
        yield move


def is_legal(game, move):
    try:
        game.copy().play(move)
    except gridrules.IllegalMove:
        return False
    return True
