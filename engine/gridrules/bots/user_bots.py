"""Makes a user's own bot from `module:Class`, and turns whatever goes wrong into a diagnostic."""

from __future__ import annotations

import importlib
import inspect
import sys
import traceback
from pathlib import Path
from types import ModuleType
from typing import Any

from gridrules.source.diagnostics import RulesetError, error, suggest
from gridrules.source.located import NOWHERE, Location


def imported_bot(name: str, seed: int) -> Any:
    module_name, _, class_name = name.partition(":")
    if module_name.endswith(".py") or not all(map(str.isidentifier, [*module_name.split("."), class_name])):
        hint = "write module:Class; the class MyBot in the file my_bot.py, in the working directory, is my_bot:MyBot"
        raise error("unknown-bot", f"'{name}' does not name a bot", help=hint)
    module = _module(module_name)
    maker = getattr(module, class_name, None)
    if not callable(maker):
        classes = [key for key, thing in vars(module).items() if isinstance(thing, type) and hasattr(thing, "choose")]
        found_in = getattr(module, "__file__", None) or module_name
        raise error("unknown-bot", f"{found_in} has no class '{class_name}'", help=suggest(class_name, classes, "bots"))
    try:
        made = maker(seed=seed) if _takes_seed(maker) else maker()
    except (Exception, SystemExit) as problem:
        raise _failure(f"{name} could not be made", problem, "its only argument, if any, must be `seed`") from problem
    if not callable(getattr(made, "choose", None)):
        raise error("bad-bot", f"{name} is not a bot", help="give it a method `choose(self, view)` that returns a move")
    return made


def _module(name: str) -> ModuleType:
    # Last, so that no file here stands in for a library; and for good, since the bot may import more as it plays.
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    if name not in sys.modules:
        importlib.invalidate_caches()
    try:
        return importlib.import_module(name)
    except (Exception, SystemExit) as problem:
        if isinstance(problem, ModuleNotFoundError) and f"{name}.".startswith(f"{problem.name}."):
            hint = f"put {name.replace('.', '/')}.py in the working directory, or install its package"
            raise error("unknown-bot", f"there is no module called '{name}'", help=hint) from None
        raise _failure(f"the module '{name}' could not be imported", problem) from problem


def _takes_seed(maker: Any) -> bool:
    try:
        inspect.signature(maker).bind_partial(seed=0)
    except (TypeError, ValueError):
        return False
    return True


def _failure(message: str, problem: BaseException, hint_for_call: str = "") -> RulesetError:
    """Points at the user's line. With none to point at, the call itself was at fault."""
    machinery = ("<", __file__, importlib.__file__)
    places = [
        Location(frame.filename, frame.lineno or 1, 1)
        for frame in traceback.extract_tb(problem.__traceback__)
        if not frame.filename.startswith(machinery)
    ]
    if isinstance(problem, SyntaxError) and problem.filename:
        places.append(Location(problem.filename, problem.lineno or 1, problem.offset or 1))
    where, hint = (places[-1], "") if places else (NOWHERE, hint_for_call)
    return error("bad-bot", f"{message}: {type(problem).__name__}: {problem}", where, hint)
