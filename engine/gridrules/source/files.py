"""Finding, reading and writing files. Every failure is a RulesetError, and a write is all or nothing."""

from __future__ import annotations

import errno
import os
import stat
import sys
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path

from gridrules.source.diagnostics import RulesetError, error, nearest
from gridrules.source.journal import JOURNAL, finish_edit_near, journal_text, take_place
from gridrules.source.limits import MAX_FILE_BYTES
from gridrules.source.located import DATA as DATA
from gridrules.source.located import Location

FULL_DISK = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

Content = str | bytes | Iterable[bytes]


_unsaved: ContextVar[dict[str, bytes] | None] = ContextVar("unsaved", default=None)


@contextmanager
def as_if_saved(contents: Mapping[Path, bytes]) -> Iterator[None]:
    """Within this block, these files read as given here, whatever is on the disk."""
    by_real_path = {os.path.realpath(path): content for path, content in contents.items()}
    token = _unsaved.set((_unsaved.get() or {}) | by_real_path)
    try:
        yield
    finally:
        _unsaved.reset(token)


def read_bytes(path: Path) -> bytes:
    """The content of a regular file of bounded size."""
    where = Location(str(path))
    unsaved = _unsaved.get()
    try:
        content = unsaved[real] if unsaved and (real := os.path.realpath(path)) in unsaved else _from_disk(path)
    except FileNotFoundError:
        raise error("missing-file", "there is no such file", where, _similar_file(path)) from None
    except (OSError, ValueError) as problem:
        raise error("unreadable-file", f"the file cannot be read: {_reason(problem)}", where) from None
    if len(content) > MAX_FILE_BYTES:
        raise error("too-large", f"the file is larger than the limit of {MAX_FILE_BYTES // 10**6} MB", where)
    return content


def _from_disk(path: Path) -> bytes:
    finish_edit_near(path)
    if not stat.S_ISREG(path.stat().st_mode):  # opening a pipe would wait for ever
        raise error("not-a-file", "this is a folder or a device, not a file", Location(str(path)))
    with path.open("rb") as stream:
        return stream.read(MAX_FILE_BYTES + 1)


def referenced_file(name: str, where: Location, suffixes: Collection[str]) -> Path:
    """The file that `name` means when written at `where`. It, and what it links to, must end in a suffix."""
    path = Path(where.file).parent / name.replace("\\", "/")
    expected = f"the name must end in {' or '.join(suffixes)}"
    if path.suffix.lower() not in suffixes:
        raise error("wrong-file-type", f"'{name}' is not a kind of file that can be used here", where, expected)
    try:
        target = path.resolve(strict=True)
        regular = target.is_file()
    except (FileNotFoundError, NotADirectoryError):
        hint = _similar_file(path) or f"it was looked for in {path.parent.absolute()}"
        raise error("missing-file", f"there is no file '{name}'", where, hint) from None
    except (OSError, ValueError, RuntimeError) as problem:
        raise error("unreadable-file", f"'{name}' cannot be read: {_reason(problem)}", where) from None
    if not regular:
        raise error("not-a-file", f"'{name}' is a folder or a device, not a file", where)
    if target.suffix.lower() not in suffixes:
        raise error("wrong-file-type", f"'{name}' is a link to another kind of file", where, expected)
    tidy = Path(os.path.normpath(path))
    return tidy if os.path.realpath(tidy) == str(target) else path  # `..` after a linked folder must stay


def relative_path(path: Path | str, folder: Path) -> str:
    """`path` as a file in `folder` would name it, with forward slashes."""
    try:
        return Path(os.path.relpath(path, folder.resolve())).as_posix()
    except ValueError:  # on another drive
        return Path(path).as_posix()


def refuse_existing(path: Path) -> None:
    """Raise if writing to `path` would replace something."""
    if os.path.lexists(path):
        hint = "choose another name, or pass --force to overwrite it"
        raise error("file-exists", "this file exists already", Location(str(path)), hint)


def write_file(path: Path, content: Content, *, overwrite: bool) -> None:
    """Write text as UTF-8, creating folders as needed. A reader sees the old file or the new, never half."""
    write_files({path: content}, overwrite=overwrite)


def write_files(files: Mapping[Path, Content], *, overwrite: bool) -> None:
    """All are drafted before any takes its place, so that a refusal or a full disk leaves no half of a set."""
    if not overwrite:
        for path in files:
            refuse_existing(path)
    with ExitStack() as leftovers:
        try:
            drafts = {}
            for path, content in files.items():
                drafts[path] = _draft(path, content, leftovers)
            for path, draft in drafts.items():
                draft.replace(os.path.realpath(path))
        except (OSError, ValueError) as problem:
            raise unwritable(path, problem) from None


def write_together(files: Mapping[Path, bytes | None]) -> None:
    """Write each file, or delete it if its content is None. Even through a kill, readers see all of this or none."""
    before = {path: read_bytes(path) if path.exists() else None for path in files}
    changed = {Path(os.path.realpath(path)): path for path in files if files[path] != before[path]}
    if not changed:
        return
    journal = Path(os.path.commonpath([target.parent for target in changed]), JOURNAL)
    drafts: dict[Path, Path | None] = {}
    with ExitStack() as leftovers:
        try:
            for target, path in changed.items():
                content = files[path]
                drafts[target] = None if content is None else _draft(target, content, leftovers)
        except (OSError, ValueError) as problem:
            raise unwritable(path, problem) from None
        write_file(journal, journal_text(journal.parent, drafts), overwrite=True)
        kept_for_the_next_reader = leftovers.pop_all()
    written: list[Path] = []
    try:
        for target, path in changed.items():
            with suppress(FileNotFoundError):  # a reader has found the journal, and was quicker
                take_place(target, drafts[target])
            written.append(path)
    except OSError as problem:
        journal.unlink(missing_ok=True)
        kept_for_the_next_reader.close()
        write_together({done: before[done] for done in written})
        raise unwritable(path, problem) from None
    journal.unlink(missing_ok=True)


def unwritable(path: Path | str, problem: Exception) -> RulesetError:
    hint = ""
    if getattr(problem, "errno", None) in FULL_DISK:
        hint = "make room on the disk, and try again"
    elif isinstance(problem, PermissionError):
        hint = "if it is open in another program, such as Excel, close it there"
    message = f"{'the' if path else 'a'} file cannot be written: {_reason(problem)}"
    return error("unwritable-file", message, Location(str(path)), hint)


def _draft(path: Path, content: Content, leftovers: ExitStack) -> Path:
    """A hidden file beside `path`. `leftovers` removes it if it is still there, and new folders that stay empty."""
    if path.exists() and not path.is_file():
        raise OSError("it is a folder or a device")
    target = Path(os.path.realpath(path))
    if sys.platform == "win32" and target.exists():
        target.open("r+b").close()  # a file that Excel holds cannot be replaced, so find that out first
    for folder in reversed(target.parents):
        if not os.path.lexists(folder):
            folder.mkdir(exist_ok=True)
            leftovers.callback(_try, folder.rmdir)
    draft = target.with_name(f".gridrules-{os.urandom(6).hex()}.tmp")
    leftovers.callback(_try, draft.unlink)
    data = content.encode() if isinstance(content, str) else content
    with draft.open("xb") as stream:
        stream.writelines([data] if isinstance(data, bytes) else data)
        stream.flush()
        os.fsync(stream.fileno())
    if target.exists():
        draft.chmod(stat.S_IMODE(target.stat().st_mode))
    return draft


def _try(remove: Callable[[], None]) -> None:
    with suppress(OSError):
        remove()


def _similar_file(path: Path) -> str:
    try:
        siblings = [file.name for file in path.parent.iterdir() if file.suffix.lower() == path.suffix.lower()]
    except OSError:
        return ""
    close = nearest(path.name, siblings)
    return f"did you mean '{close}'?" if close else ""


def _reason(problem: Exception) -> str:
    return str(getattr(problem, "strerror", None) or problem).lower()
