"""What the workshop says about each diagnostic's code, in place of help that is written for the terminal.

Every code is in one of these tables, and a test holds that. Each problem also gets its own fixes, and a button to the
field where it lies.
"""

from __future__ import annotations

from typing import NamedTuple

from gridrules.editing.yaml_editing import Data
from gridrules.web.workshop.places import place, table_place


class Advice(NamedTuple):
    """What to do, and the screens where it can be done, besides the one where the problem lies."""

    words: str
    places: tuple[Data, ...] = ()


def _codes(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


_MAP = place("Go to Map", "map")
_CARDS = place("Go to Cards", "cards")
_RULES = place("Go to Rules", "rules")
_PROVE = place("Go to Prove", "prove")
_PRINT = place("Go to Print", "print")
_BALANCE = place("Go to Balance", "balance")
_FIGURES = place("Go to Figures", "figures")
_ZONE = table_place("regions_in_play")

_IN_A_RULE = Advice("Change the rule, or remove it.", (_RULES,))
_IN_A_GAME = Advice("Change the rule or the figure that causes this.", (_RULES, _FIGURES))
_ONE_OF_THEM = Advice("Remove one of them.", (_RULES,))
_IN_A_SCENARIO = Advice("If your variant now plays as you meant, accept the scenario again.", (_PROVE,))
_OUR_FAULT = Advice("Try it again. If it fails again, take back your last change.", (_RULES,))

ADVICE = {
    "no-zone": Advice(
        "Play on fewer regions, add regions or links, or leave that many players out.", (_ZONE, _MAP, _RULES)
    ),
    "out-of-reach": Advice("Lower that figure, or play on more cities.", (_ZONE, _MAP)),
    "crowded-zone": Advice("Lower that figure, or add cities or slots.", (_ZONE, _MAP)),
    "odd-threshold": Advice("The earlier one needs the smaller figure.", (_FIGURES,)),
    "falling-income": Advice("Check both figures.", (table_place("payment"),)),
    "table-hole": Advice("Fill in the empty cells.", (_FIGURES,)),
    "odd-price": Advice("For a track that starts empty, write none.", (table_place("opening_price"),)),
    "odd-refill": Advice("Check the figure.", (table_place("refill"),)),
    "token-total": Advice("Add tokens, or let it open at a higher price.", (_CARDS, table_place("opening_price"))),
    "unsold-fuel": Advice("Give it tokens and spaces in the market, or remove those plants.", (_CARDS,)),
    "closed-slot": Advice("Let the slot open in an earlier Step.", (_MAP,)),
    "bad-player-count": Advice("Choose other numbers of players, or remove a module.", (_RULES,)),
    "no-end": Advice("Switch the rule that ends the game back on, or write one.", (_RULES,)),
    "unused": Advice("Use it, or remove it.", (_RULES,)),
    "shadowed-name": Advice("Choose another name.", (_RULES,)),
    "skipped-handler": Advice("Your rule can go first.", (_RULES,)),
    "idle-action": Advice("Write a rule for it, or remove it.", (_RULES,)),
    "idle-bidder": Advice("Write a rule that gives it a limit for its bids.", (_RULES,)),
    "money-pump": Advice("Change a price, or limit how often it can be done.", (_RULES,)),
    "incompatible": _ONE_OF_THEM,
    "module-clash": _ONE_OF_THEM,
    "undone-setting": _ONE_OF_THEM,
    "duplicate-name": Advice("Choose another name, or remove one of them.", (_RULES,)),
    "duplicate-rule": Advice("Choose another name, or remove one of them.", (_RULES,)),
    "still-used": _IN_A_RULE,
    "cannot-rename": Advice("Choose another name.", (_MAP,)),
    "unknown-name": Advice("", (_RULES,)),
    **dict.fromkeys(("syntax", "type-mismatch", "maybe-none", "wrong-arguments", "read-only", "endless"), _IN_A_RULE),
    **dict.fromkeys(("odd-step", "shown-secret", "not-a-figure", "skipped-else", "plants-only"), _IN_A_RULE),
    **dict.fromkeys(("rule-failed", "never-ends", "endless-action", "endless-games", "too-slow"), _IN_A_GAME),
    **dict.fromkeys(("bot-failed", "engine-failed", "worker-died", "illegal-move"), _OUR_FAULT),
    **dict.fromkeys(("stuck", "negative", "leak", "not-the-same"), _IN_A_GAME),
    **dict.fromkeys(("cards-not-conserved", "tokens-not-conserved", "houses-not-conserved"), _IN_A_GAME),
    **dict.fromkeys(("listed-but-refused", "unlisted-but-accepted"), _IN_A_GAME),
    # The map
    **dict.fromkeys(("duplicate-city", "duplicate-region"), Advice("Remove or rename one of them.", (_MAP,))),
    "stranded-city": Advice("Draw a link to a neighbouring city, unless a rule leads there.", (_MAP,)),
    "lock-out": Advice("Leave a way across open.", (_RULES, _MAP)),
    "lost-place": Advice("If it only has another name now, say which.", (_MAP,)),
    "odd-link-cost": Advice("Check the cost, and where both cities lie.", (_MAP,)),
    "odd-position": Advice("Drag it to where it belongs.", (_MAP,)),
    "far-city": Advice("Drag it to where it belongs.", (_MAP,)),
    "doubtful-position": Advice("If that is wrong, drag the city to where it belongs.", (_MAP,)),
    "missing-position": Advice("Drag it into place on the map, or give the spreadsheet columns lat and lon.", (_MAP,)),
    "odd-region": Advice("Paint more cities into that region, or this one into another.", (_MAP,)),
    "split-region": Advice("A game without that other region cuts it off. Check the regions and the links.", (_MAP,)),
    "odd-attribute": Advice("Check its spelling, under the city's attributes.", (_MAP,)),
    "mixed-attribute": Advice("Give it the same kind of value everywhere.", (_MAP,)),
    "bad-attribute": Advice("An attribute's name is one word, and its value is yes, no, a number or a word.", (_MAP,)),
    "garbled-name": Advice("Type its name again.", (_MAP,)),
    "bad-name": Advice("Choose another name.", (_MAP,)),
    "missing-region": Advice("Paint it into a region.", (_MAP,)),
    "no-cities": Advice("Add a city.", (_MAP,)),
    "empty-map": Advice("Add a city.", (_MAP,)),
    "unknown-colour": Advice("Give the region a colour such as red or #2f7d4f, under its attributes.", (_MAP,)),
    "too-few-towns": Advice("Add a neighbouring country or province, with a + between the two names."),
    # Printing and playtests
    "missing-font": Advice("Install a font for that script, or spell the name in other letters.", (_MAP,)),
    "missing-extra": Advice("Close the workshop, and start it again with the file that you double-click.", (_PRINT,)),
    "unwritable-file": Advice("If the file is open in another program, close it there and try again."),
    "bad-target": Advice("Write the rounds as a number, or as a range such as 9-11.", (_BALANCE,)),
    "impossible-target": Advice("Ask for another length, or let more be changed.", (_BALANCE,)),
    "guessed-encoding": Advice("If its accents look wrong, save the spreadsheet as CSV UTF-8."),
    "bad-encoding": Advice("Save it as UTF-8 in the program that made it."),
    # Scenarios
    **dict.fromkeys(("mismatch", "refused", "not-refused", "wrong-reason", "changed"), _IN_A_SCENARIO),
    "failing-scenario": _IN_A_SCENARIO,
    "impossible-position": Advice("If that position can no longer arise, delete the scenario.", (_PROVE,)),
    "needless-acceptance": Advice("", (_PROVE,)),
}

# These come from spreadsheets, pictures and shared files. Their own help speaks of those, and is shown.
WITH_OWN_HELP = _codes("""
    missing-column duplicate-column bad-row bad-cell bad-workbook unread-sheet unknown-country unreadable-file
    unknown-city unknown-region duplicate-link self-link bad-number too-large too-deep unfinished-edit
""")

# These are mistakes in a file's text, which is where they are told in full, and mended.
IN_FILES = _codes("""
    yaml-syntax tab-indent bad-indent needs-quotes merge-key bad-alias extra-document bad-character empty-file
    unknown-key missing-key duplicate-key bad-key missing-value wrong-type bad-value misplaced joined-lines
    folded-rule missing-file not-a-file wrong-file-type inheritance-cycle unknown-ruleset unknown-module unknown-map
    no-map unknown-rule order-cycle bad-outline bad-picture far-outline small-board bad-move bad-player-name
    out-of-turn unknown-scenario needless-waiver missing-reason
""")

# These come only from options and commands that the workshop does not use.
IN_THE_TERMINAL_ONLY = _codes("""
    unknown-picture-format unknown-paper paper-needs-pdf file-exists cannot-listen bad-bot unknown-bot
    unknown-setting cluster-failed no-scheduler no-workers other-code module-alone no-tests needless-reason
""")
