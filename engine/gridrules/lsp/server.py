"""The protocol's requests, answered by the package `editing`."""

from __future__ import annotations

import asyncio
import gc
import os
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from gridrules.editing.analysis import Analysis, analyses
from gridrules.editing.applying import applied, fixes_of
from gridrules.editing.assistance import completions_at, explanation_at
from gridrules.editing.index import Occurrence
from gridrules.editing.project import Project
from gridrules.editing.renaming import rename
from gridrules.editing.vocabulary import Word, vocabulary
from gridrules.game.inspection import program_for
from gridrules.game.ruleset import load
from gridrules.lsp.documents import EditorFiles, path_of
from gridrules.ruleset.layers import newest_edition
from gridrules.ruleset.program import Program
from gridrules.source.diagnostics import Diagnostic, RulesetError, printable
from gridrules.source.located import Location

# Seconds without a keystroke before the files are checked.
_PAUSE = 0.05
_KINDS = {
    "event": types.CompletionItemKind.Event,
    "function": types.CompletionItemKind.Function,
    "procedure": types.CompletionItemKind.Function,
    "attribute": types.CompletionItemKind.Field,
    "keyword": types.CompletionItemKind.Keyword,
    "variable": types.CompletionItemKind.Variable,
    "parameter": types.CompletionItemKind.Variable,
}

_AtCursor = types.HoverParams | types.DefinitionParams | types.PrepareRenameParams | types.RenameParams


class Server(LanguageServer):
    def __init__(self) -> None:
        super().__init__("gridrules", version("gridrules"), text_document_sync_kind=types.TextDocumentSyncKind.Full)
        # Of the files as they are now; any change empties it.
        self._analyses: dict[Path, Analysis] = {}
        # Each file's last program, whose words still serve while the file does not load.
        self._programs: dict[Path, Program] = {}
        self._checking: asyncio.Task[None] | None = None

    def files_changed(self, uri: str) -> None:
        self._analyses.clear()
        if self._checking:
            self._checking.cancel()
        self._checking = asyncio.ensure_future(self._check_open_files(uri))

    async def _check_open_files(self, changed: str) -> None:
        """Requests are answered between the steps, and a further change abandons the rest."""
        await asyncio.sleep(_PAUSE)
        files = EditorFiles(self.workspace)
        for document in sorted(self.workspace.text_documents.values(), key=lambda document: document.uri != changed):
            if not (path := path_of(document.uri)):
                continue
            steps, told = analyses(path), None
            while analysis := self._next_step(files, steps):
                if (problems := [_diagnostic(files, analysis, problem) for problem in analysis.problems]) != told:
                    told = problems
                    self.text_document_publish_diagnostics(
                        types.PublishDiagnosticsParams(document.uri, told, document.version)
                    )
                await asyncio.sleep(_PAUSE / 10)

    def _next_step(self, files: EditorFiles, steps: Iterator[Analysis]) -> Analysis | None:
        with files.in_place():
            analysis = next(steps, None)
        if analysis:
            self._analyses[analysis.path] = analysis
            if analysis.program:
                self._programs[analysis.path] = analysis.program
        return analysis

    def analysis_of(self, files: EditorFiles, path: Path) -> Analysis:
        return self._analyses.get(path) or self._next_step(files, analyses(path)) or Analysis(path)

    def program_of(self, files: EditorFiles, path: Path) -> Program:
        return self._programs.get(path) or self.analysis_of(files, path).program or _plain_program()


def _plain_program() -> Program:
    return program_for(load(newest_edition()))


def _diagnostic(files: EditorFiles, analysis: Analysis, problem: Diagnostic) -> types.Diagnostic:
    """One that lies in another file is told at the top of this one."""
    is_here = analysis.is_here(problem.where)
    message = problem.message if is_here or not problem.where.file else f"{problem.where}: {problem.message}"
    return types.Diagnostic(
        files.range_of(problem.where if is_here else Location(str(analysis.path))),
        printable(f"{message}\n{problem.help}".strip()),
        types.DiagnosticSeverity.Error if problem.severity == "error" else types.DiagnosticSeverity.Warning,
        problem.code,
        source="gridrules",
    )


class _Cursor:
    """A request's place, with what is known of its file."""

    def __init__(self, server: Server, params: _AtCursor | types.CompletionParams) -> None:
        self.server, self.files = server, EditorFiles(server.workspace)
        self.path = path_of(params.text_document.uri) or Path(os.devnull)
        self.line, self.column = self.files.cursor(self.path, params.position)

    @property
    def analysis(self) -> Analysis:
        return self.server.analysis_of(self.files, self.path)

    @property
    def mention(self) -> Occurrence | None:
        with self.files.in_place():
            return self.analysis.mention_at(self.line, self.column)


def _changed(ls: Server, params: types.DidOpenTextDocumentParams) -> None:
    ls.files_changed(params.text_document.uri)


def _closed(ls: Server, params: types.DidCloseTextDocumentParams) -> None:
    ls.text_document_publish_diagnostics(types.PublishDiagnosticsParams(params.text_document.uri, []))
    ls.files_changed(params.text_document.uri)


def _complete(ls: Server, params: types.CompletionParams) -> list[types.CompletionItem]:
    at = _Cursor(ls, params)
    lines = at.files.lines(at.path)
    start, words = completions_at(ls.program_of(at.files, at.path), lines, at.line, at.column)
    # An editor may have typed the closing quotation mark already.
    is_closed = lines[at.line - 1].startswith('"', start - 1) and lines[at.line - 1].startswith('"', at.column - 1)
    end = at.column + 1 if is_closed and start < at.column else at.column
    span = at.files.range_of(Location(str(at.path), at.line, start, end - start))
    return [_item(word, span) for word in words]


def _item(word: Word, span: types.Range) -> types.CompletionItem:
    kind = _KINDS.get(word.kind, types.CompletionItemKind.Value)
    edit = types.TextEdit(span, word.word)
    return types.CompletionItem(word.word, kind=kind, detail=word.signature, documentation=word.doc, text_edit=edit)


def _hover(ls: Server, params: types.HoverParams) -> types.Hover | None:
    at = _Cursor(ls, params)
    with at.files.in_place():
        text = "\n\n".join(explanation_at(at.analysis, at.line, at.column))
    return types.Hover(types.MarkupContent(types.MarkupKind.PlainText, printable(text))) if text else None


def _definition(ls: Server, params: types.DefinitionParams) -> types.Location | None:
    at = _Cursor(ls, params)
    where = at.analysis.declaration_of(at.mention.symbol) if at.mention else None
    return at.files.location_of(where) if where else None


def _prepare_rename(ls: Server, params: types.PrepareRenameParams) -> types.PrepareRenamePlaceholder | None:
    at = _Cursor(ls, params)
    return (
        types.PrepareRenamePlaceholder(at.files.range_of(at.mention.where), at.mention.symbol.name)
        if at.mention
        else None
    )


def _rename(ls: Server, params: types.RenameParams) -> types.WorkspaceEdit | None:
    at = _Cursor(ls, params)
    if not at.mention:
        return None
    if not at.analysis.ruleset:
        raise JsonRpcException("no ruleset beside this file uses it", types.LSPErrorCodes.RequestFailed.value)
    try:
        with at.files.in_place():
            files, remarks = rename(Project(at.analysis.ruleset), at.mention.symbol, params.new_name)
    except RulesetError as problem:
        raise JsonRpcException(problem.diagnostics[0].message, types.LSPErrorCodes.RequestFailed.value) from None
    for remark in remarks:
        ls.window_show_message(types.ShowMessageParams(types.MessageType.Info, printable(remark)))
    return at.files.edit_giving(files)


def _quick_fixes(ls: Server, params: types.CodeActionParams) -> list[types.CodeAction]:
    files, path, actions = EditorFiles(ls.workspace), path_of(params.text_document.uri), []
    if path is None:
        return []
    analysis, lines = ls.analysis_of(files, path), range(params.range.start.line + 1, params.range.end.line + 2)
    with files.in_place():
        for problem in analysis.problems:
            if problem.where.line in lines and analysis.is_here(problem.where):
                for fix in fixes_of(problem):
                    edit, mended = files.edit_giving(applied(fix.edits)), [_diagnostic(files, analysis, problem)]
                    actions.append(types.CodeAction(fix.title, types.CodeActionKind.QuickFix, mended, edit=edit))
    return actions


def build_server() -> Server:
    server = Server()
    for event in (types.TEXT_DOCUMENT_DID_OPEN, types.TEXT_DOCUMENT_DID_CHANGE, types.TEXT_DOCUMENT_DID_SAVE):
        server.feature(event)(_changed)
    server.feature(types.TEXT_DOCUMENT_DID_CLOSE)(_closed)
    server.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=[".", '"']))(_complete)
    server.feature(types.TEXT_DOCUMENT_HOVER)(_hover)
    server.feature(types.TEXT_DOCUMENT_DEFINITION)(_definition)
    server.feature(types.TEXT_DOCUMENT_PREPARE_RENAME)(_prepare_rename)
    server.feature(types.TEXT_DOCUMENT_RENAME)(_rename)
    server.feature(types.TEXT_DOCUMENT_CODE_ACTION)(_quick_fixes)
    vocabulary(_plain_program())  # reads the reference now, so that the first answer is as quick as the rest
    gc.freeze()  # or each full collection would go through all of that again, in the middle of an answer
    return server
