"""gridrules plays Power Grid from rules written as data. The names in `__all__` are its public API."""

from gridrules.bots import Bot, bot
from gridrules.game.failures import RuleError
from gridrules.game.game import Game
from gridrules.game.moves import IllegalMove, Move
from gridrules.game.records.reader import load_game
from gridrules.game.ruleset import Ruleset, load
from gridrules.game.view import View
from gridrules.source.diagnostics import Diagnostic, RulesetError
from gridrules.source.notebook import PAINTERS

__all__ = [
    "Bot",
    "Diagnostic",
    "Game",
    "IllegalMove",
    "Move",
    "RuleError",
    "Ruleset",
    "RulesetError",
    "View",
    "bot",
    "load",
    "load_game",
]


def _picture(thing: Game | Ruleset | View) -> str | None:
    from gridrules.drawing.notebook_picture import notebook_svg  # late, to keep `import gridrules` quick

    return notebook_svg(thing.view(None) if isinstance(thing, Game) else thing)


PAINTERS.append(_picture)
