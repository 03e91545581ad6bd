"""The workshop's routes. One request runs at a time, and each names the version of the files that it saw."""

from __future__ import annotations

import base64
import re
import threading
from contextlib import nullcontext

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route
from starlette.types import ASGIApp, Receive, Scope, Send

from gridrules.editing.yaml_editing import Data
from gridrules.game.failures import RuleError
from gridrules.sentences.phrases import Fragment
from gridrules.sentences.stored import Actions
from gridrules.source.diagnostics import Diagnostic, RulesetError
from gridrules.source.limits import MAX_FILE_BYTES
from gridrules.web.common import Refusal
from gridrules.web.common.json_api import Fields, Handler, SizeLimit, json_route, page_routes
from gridrules.web.common.request_checks import OwnPageOnly
from gridrules.web.table.app import create_app
from gridrules.web.table.folder import Folder
from gridrules.web.table.game_table import GameTable
from gridrules.web.workshop import rule_editing, rule_trial, sentence_editing, sharing
from gridrules.web.workshop.manual import manual_routes
from gridrules.web.workshop.map_drafting import drafts_to_choose
from gridrules.web.workshop.map_screen import land_around
from gridrules.web.workshop.sentence_editing import BlankChange
from gridrules.web.workshop.variant_files import GAMES, RESULTS
from gridrules.web.workshop.workbench import Workbench

HOST = "127.0.0.1"
# A dropped file comes in base 64, which is longer.
_SIZE_LIMIT = SizeLimit(2 * MAX_FILE_BYTES, f"that is too large: a file may be at most {MAX_FILE_BYTES // 10**6} MB")
_MOST_PROBLEMS_TOLD = 8
# Checked before the disk is: on Windows, a name with backslashes can lead to another computer.
_RESULT_NAME = re.compile(r"[\w-]+\.(html|svg|pdf)")
_BOT_PAUSE_SECONDS = 0.6
# A report or a picture styles itself, and has no use for a script.
_RESULTS_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:; frame-ancestors 'self'"


def look(bench: Workbench, version: str | None, screen: str, options: Data) -> Data:
    """The page, unless it is at this version already."""
    bench.follow()
    jobs_and_history = _jobs_and_history(bench)
    return jobs_and_history | (bench.page(screen, options) if version != bench.version else {})


def edit(bench: Workbench, version: str, screen: str, options: Data, name: str, fields: Data) -> Data:
    bench.require_current(version)
    if name in ("undo", "redo"):
        bench.travel(forwards=name == "redo")
    else:
        bench.edit(name, fields)
    return look(bench, None, screen, options)


def problems(bench: Workbench) -> Data:
    return {"version": bench.version, "problems": bench.problems()}


def land(bench: Workbench) -> Data:
    variant = bench.variant
    return {"outlines": land_around(variant.merged.game_map) if variant else []}


def drafts(_: Workbench, country: str, regions: int, first: int) -> Data:
    return drafts_to_choose(country, regions, first)


def words(bench: Workbench) -> Data:
    return {"words": rule_editing.completions(bench.draft().variant)}


def try_rule(bench: Workbench, old: str | None, rule: str, actions: Actions | None = None) -> Data:
    words, tried = bench.writer().without_references, rule_editing.try_rule(bench.draft(), old, rule, actions)
    problems = [problem | {key: words(problem[key]) for key in ("message", "help")} for problem in tried["problems"]]
    return tried | {"problems": problems}


def build_rule(bench: Workbench, old: str | None, sentences: Fragment | None, change: BlankChange | None) -> Data:
    return sentence_editing.built(bench.draft(), old, sentences, change)


def what_fits(bench: Workbench, old: str | None, sentences: Fragment | None, address: list[tuple[str, int]]) -> Data:
    return sentence_editing.what_fits(bench.draft().variant, old, sentences, address)


def see_rule_act(bench: Workbench, name: str) -> Data:
    return rule_trial.see_rule_act(bench.draft().variant, name)


def start(bench: Workbench, name: str, fields: Data) -> Data:
    bench.follow()
    bench.start_job(name, fields)
    return _jobs_and_history(bench)


def cancel(bench: Workbench, name: str) -> Data:
    bench.dismiss_job(name)
    return _jobs_and_history(bench)


def report(bench: Workbench, name: str) -> Data:
    return {"report": bench.report(name)}


def scenario(bench: Workbench, file: str, line: int) -> Data:
    return {"file": bench.scenario_to_review(file, line)}


def share(bench: Workbench) -> Data:
    bench.follow()
    content = sharing.shared_bytes(bench.files, bench.draft().variant)
    return {"content": base64.b64encode(content).decode()}


def _jobs_and_history(bench: Workbench) -> Data:
    return {"jobs": bench.job_states(), **bench.history()}


_ONE_AT_A_TIME: tuple[Handler, ...] = (
    look,
    edit,
    words,
    try_rule,
    build_rule,
    what_fits,
    start,
    cancel,
    report,
    scenario,
    share,
)
# These only read, and an edit must not wait for them.
_AT_ANY_TIME: tuple[Handler, ...] = (problems, see_rule_act, land, drafts)


class _TableMount:
    """The table, which deals its first game when it is first looked at."""

    def __init__(self, bench: Workbench, lock: threading.Lock) -> None:
        self._bench, self._lock = bench, lock
        self._apps: dict[str, ASGIApp] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._apps.get(self._bench.file or "") or await run_in_threadpool(self._opened)
        await app(scope, receive, send)

    def _opened(self) -> ASGIApp:
        with self._lock:
            try:
                variant = self._bench.draft().variant
                if variant.file not in self._apps:
                    folder = Folder(variant.ruleset, self._bench.files.path(GAMES))
                    table = self._bench.table = GameTable(folder, pace=_BOT_PAUSE_SECONDS)
                    self._apps[variant.file] = create_app(table, HOST)
            except (Refusal, RulesetError):
                return PlainTextResponse("No game can be dealt yet. The button at the bottom left shows why.", 409)
            except RuleError as failure:
                reason = self._bench.writer().sentence(failure.diagnostic)
                return PlainTextResponse(f"No game can be dealt yet, because {reason}.", 409)
            return self._apps[variant.file]


def create_workshop(bench: Workbench) -> ASGIApp:
    lock = threading.Lock()

    def answer(handler: Handler, fields: Fields) -> object:
        try:
            with nullcontext() if handler in _AT_ANY_TIME else lock:
                return handler(bench, **fields)
        except RulesetError as problem:
            lines = [_with_place(bench, diagnostic) for diagnostic in problem.diagnostics[:_MOST_PROBLEMS_TOLD]]
            raise Refusal(422, "\n".join(lines)) from None

    async def run(_: Request, handler: Handler, fields: Fields) -> object:
        return await run_in_threadpool(answer, handler, fields)

    def result(request: Request) -> Response:
        name = request.path_params["name"]
        path = bench.files.root / RESULTS / name
        if not (_RESULT_NAME.fullmatch(name) and bench.files.holds(path) and path.is_file()):
            return PlainTextResponse("There is no such result.", 404)
        return FileResponse(path, headers={} if path.suffix == ".pdf" else {"Content-Security-Policy": _RESULTS_POLICY})

    routes = [
        *(json_route(handler, run, _SIZE_LIMIT) for handler in (*_ONE_AT_A_TIME, *_AT_ANY_TIME)),
        Route(f"/{RESULTS}/{{name}}", result),
        *manual_routes(),
        Mount("/table", _TableMount(bench, lock)),
        *page_routes("workshop"),
    ]
    return OwnPageOnly(Starlette(routes=routes), HOST)


def _with_place(bench: Workbench, problem: Diagnostic) -> str:
    place = bench.files.label(problem.where.file)
    if problem.where.line:
        place += f", line {problem.where.line}"
    sentence = bench.writer().sentence(problem)
    return f"{place}: {sentence}" if place else sentence
