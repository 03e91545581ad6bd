"""A variant as one file: a zip archive of its ruleset, map, tables and scenarios, which holds no code."""

from __future__ import annotations

import hashlib
import io
import posixpath
import re
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from gridrules.source.diagnostics import RulesetError, error
from gridrules.source.encoding import decode, nfc
from gridrules.source.files import read_bytes, write_file
from gridrules.source.installation import cache_folder
from gridrules.source.limits import MAX_FILE_BYTES
from gridrules.source.located import Location
from gridrules.source.yaml_reader import parse_yaml_documents

SHARED_SUFFIX = ".gridrules"
MAX_MEMBERS = 500
MAX_UNPACKED_BYTES = 10_000_000
MAX_FOLDER_DEPTH = 12

_YAML = (".yaml", ".yml")
_SUFFIXES = (*_YAML, ".csv", ".tsv", ".xlsx", ".geojson", ".json", ".png", ".jpg", ".jpeg")
# A name that every system takes for an ordinary file or folder.
_PART = re.compile(
    r'(?!(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))[^.\\:*?"<>|\x00-\x1f][^\\:*?"<>|\x00-\x1f]{0,150}(?<![. ])', re.I
)
# What macOS and Windows leave in a folder, or add as they zip it.
_LITTER = re.compile(r"(^|/)(__MACOSX/|\._[^/]*$|(\.DS_Store|Thumbs\.db|desktop\.ini)$)")
_NAME_IS_UTF_8 = 0x800
# Text under these keys is for people, and names no file however it ends.
_PROSE = ("name", "about", "credit", "author", "says", "reason", "because")
_PROSE_SECTIONS = ("facts", "waive", "incompatible", "needs", "known_flaws")
_AGAIN = "ask its author to make it again, under Share in the workshop"
# The shared files that this process has opened, by the path of each one's ruleset in the cache.
_OPENED: dict[str, str] = {}


class Shared(NamedTuple):
    """`ruleset` is the name of one of the files. The archive keeps it as its comment."""

    ruleset: str
    files: Mapping[str, bytes]


def is_shared_file(name: str) -> bool:
    return name.lower().endswith(SHARED_SUFFIX)


def packed(shared: Shared, name: str) -> bytes:
    """The same files always give the same bytes. It is refused here if it would be refused on arrival."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.comment = shared.ruleset.encode()
        for member in sorted(shared.files):
            entry = zipfile.ZipInfo(member)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, shared.files[member], zipfile.ZIP_DEFLATED)
    unpacked(stream.getvalue(), name)
    return stream.getvalue()


def unpacked(content: bytes, name: str) -> Shared:
    """Nothing is written."""
    where = Location(name)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            sizes = sum(member.file_size for member in members)
            if len(content) > MAX_FILE_BYTES or sizes > MAX_UNPACKED_BYTES or len(members) > MAX_MEMBERS:
                limits = (
                    f"{MAX_FILE_BYTES // 10**6} MB, and hold {MAX_MEMBERS} files of {MAX_UNPACKED_BYTES // 10**6} MB"
                )
                raise error("too-large", f"a shared file may be at most {limits} in all", where)
            members = [member for member in members if not _LITTER.search(_name_of(member))]
            names = list(map(_name_of, members))
            if any(name.count("/") > MAX_FOLDER_DEPTH for name in names):
                raise error(
                    "too-deep", f"a shared file may have folders at most {MAX_FOLDER_DEPTH} deep", where, _AGAIN
                )
            names = _without_top_folder(names)
            _check_names(names, where)
            files = {name: _content(archive, member) for name, member in zip(names, members, strict=True)}
            named = archive.comment.decode()
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError):
        raise error("unreadable-file", "this is not a shared variant, or it is damaged", where, _AGAIN) from None
    for member in (member for member in files if member.lower().endswith(_YAML)):
        _check_mentions(member, files[member], name)
    return Shared(_ruleset_among(files, named, where), files)


def _name_of(member: zipfile.ZipInfo) -> str:
    """Its path, though Windows may have written backslashes, and macOS UTF-8 without saying so."""
    name = member.filename
    if not member.flag_bits & _NAME_IS_UTF_8:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return nfc(name).replace("\\", "/")


def _without_top_folder(names: list[str]) -> list[str]:
    """A person who zips a variant usually zips its folder."""
    folders = {name.partition("/")[0] for name in names}
    if len(folders) == 1 and all("/" in name for name in names) and all(map(_PART.fullmatch, folders)):
        return _without_top_folder([name.partition("/")[2] for name in names])
    return names


def _ruleset_among(files: Mapping[str, bytes], named: str, where: Location) -> str:
    """The file that the archive names. Zipping it again loses that name, and then it is the one that none extends."""
    at_top = [name for name in files if "/" not in name and name.lower().endswith(_YAML)]
    for name in (named, "ruleset.yaml"):
        if name in at_top:
            return name
    documents = {name: parse_yaml_documents(decode(files[name], name), name)[0] for name in at_top}
    parents = {name: str(data["extends"]) for name, data in documents.items() if "extends" in data}
    last = [name for name in parents if name not in map(posixpath.normpath, parents.values())]
    if len(last) != 1:
        message = "it holds several rulesets, and none is called ruleset.yaml" if last else "it holds no ruleset"
        raise error("missing-file", message, where, _AGAIN)
    return last[0]


def _content(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """No more than it claims to hold. The other methods of compression cannot be stopped part of the way."""
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile
    with archive.open(member) as stream:
        return stream.read(member.file_size + 1)


def _check_names(names: list[str], where: Location) -> None:
    for name in names:
        if not all(map(_PART.fullmatch, name.split("/"))):
            raise error("bad-value", f"the path '{name}' does not stay inside the shared file", where, _AGAIN)
        if not name.lower().endswith(_SUFFIXES):
            message = (
                f"it holds '{name}', but a shared file may hold only YAML files, spreadsheets, outlines and pictures"
            )
            raise error("wrong-file-type", message, where, _AGAIN)
    if len({nfc(name).casefold() for name in names}) < len(names):
        raise error("duplicate-name", "it holds two files of one name", where, _AGAIN)
    folded = {name.casefold() for name in names}
    if any(str(folder) in folded for name in folded for folder in PurePosixPath(name).parents):
        raise error("duplicate-name", "it holds a file and a folder of one name", where, _AGAIN)


def _check_mentions(member: str, content: bytes, name: str) -> None:
    file = f"{name}/{member}"
    try:
        documents = parse_yaml_documents(decode(content, file), file)
    except RulesetError as problem:
        first = problem.diagnostics[0]
        raise error(first.code, first.message, first.where._replace(column=0), _AGAIN) from None
    sections = ({key: data[key] for key in data if key not in _PROSE_SECTIONS} for data in documents)
    for text in (text for data in sections for text in _paths(data, "")):
        path = posixpath.normpath(posixpath.join(posixpath.dirname(member), text.replace("\\", "/")))
        if path.partition("/")[0] in ("", "..") or ":" in path or is_shared_file(path):
            hint = "keep all that the variant names inside its folder"
            raise error("bad-value", f"it names '{text}', which lies outside the shared file", Location(file), hint)


def _paths(value: Any, key: str) -> Iterator[str]:
    if isinstance(value, dict | list):
        for inner_key, inner in value.items() if isinstance(value, dict) else ((key, item) for item in value):
            yield from _paths(inner, inner_key)
    elif isinstance(value, str) and key not in _PROSE:
        is_file = value.lower().endswith((*_SUFFIXES, SHARED_SUFFIX))
        if is_file or key in ("extends", "ruleset"):
            yield value


def opened(path: Path) -> Path:
    """The ruleset of a shared file, unpacked in the user's cache so that saved games can go on naming it."""
    content = read_bytes(path)
    folder = (cache_folder() / hashlib.sha256(content).hexdigest()[:16] / (path.stem.strip(".") or "shared")).absolute()
    shared = unpacked(content, str(path))
    for name, data in shared.files.items():
        if not (folder / name).is_file() or (folder / name).read_bytes() != data:
            write_file(folder / name, data, overwrite=True)
    _OPENED[str(folder / shared.ruleset)] = str(path)
    return folder / shared.ruleset


def as_named(ruleset: str) -> str:
    """For a path that `opened` gave, the shared file as the user named it. Any other name is left as it is."""
    return _OPENED.get(ruleset, ruleset)
