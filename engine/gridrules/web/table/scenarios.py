"""Saves the position on the table as a scenario."""

from __future__ import annotations

import os
from itertools import count
from pathlib import Path

from gridrules.conformance.scenarios.snapshots import scenario_text
from gridrules.game.game import Game
from gridrules.game.inspection import stack_of
from gridrules.source.files import write_file
from gridrules.source.shell import command_line
from gridrules.web.table.folder import Folder


def save_scenario(folder: Folder, game: Game) -> dict[str, str]:
    """It goes where `gridrules test` looks for the author's scenarios. Its text holds secrets, so is not returned."""
    stack = stack_of(game.ruleset)
    own = [layer for layer in (stack.chain[-1], *stack.added_modules) if not layer.group]
    home = (own[0].absolute_path.parent if own else folder.games) / "scenarios"
    number = next(number for number in count(1) if not os.path.lexists(home / f"position-{number}.yaml"))
    path, name = home / f"position-{number}.yaml", f"Position {number} of {game.ruleset.name}, in round {game.round}"
    write_file(path, scenario_text(game, home, name), overwrite=False)
    here = Path.cwd().resolve()
    typed = path.relative_to(here) if path.is_relative_to(here) else path
    return {"file": folder.label(path), "command": command_line("test", typed.as_posix())}
