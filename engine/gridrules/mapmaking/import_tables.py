"""Finds the cities, links and regions in an author's files, and names whatever in them goes unread."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from gridrules.maps.city_slots import SLOTS
from gridrules.maps.map_builder import identity
from gridrules.maps.spreadsheet_columns import LINK_COLUMNS, MapEntry, TableReader
from gridrules.source.diagnostics import Diagnostic, RulesetError, error
from gridrules.source.located import Location
from gridrules.source.sheets.spreadsheet import NOTE_COLUMNS, cell_value, read_table, sheets_of
from gridrules.source.sheets.workbook import Sheet
from gridrules.source.wording import in_words


class Tables(NamedTuple):
    cities: list[MapEntry]
    links: list[MapEntry]
    regions: list[MapEntry]
    problems: list[Diagnostic]
    warnings: list[Diagnostic]
    remarks: list[str]  # of what is no fault, but may surprise


def read_tables(cities: Path, links: Path | None, regions: Path | None, encoding: str) -> Tables:
    """A workbook of cities may hold the other two as sheets. Raises RulesetError if the cities cannot be read."""
    reader, problems, remarks = TableReader(encoding), list[Diagnostic](), list[str]()
    sheets = {path: sheets_of(path) for path in dict.fromkeys((cities, links, regions)) if path and path.is_file()}

    def entries(read: Callable[[], list[MapEntry]]) -> list[MapEntry]:
        try:
            return read()
        except RulesetError as problem:
            problems.extend(problem.diagnostics)
            return []

    def unread(path: Path) -> list[Sheet]:
        used = {table.where.file for table in reader.tables.values()}
        return [sheet for sheet in sheets.get(path, ()) if sheet.label not in used]

    city_entries = entries(lambda: reader.cities(cities))
    unreadable = bool(problems)
    region_sheet = None if regions else next((sheet for sheet in unread(cities) if sheet.key == "regions"), None)
    region_entries = entries(lambda: reader.regions(regions or cities, region_sheet) if regions or region_sheet else [])
    if links:
        link_entries = entries(lambda: reader.links(links))
    else:
        link_entries = entries(lambda: _links_among(unread(cities), cities, reader, city_entries, remarks))
    if unreadable:
        raise RulesetError(problems)

    # A stored map opens despite a cell that cannot be read, but a new one must not be made from it.
    problems[:0] = (replace(note, severity="error") for note in reader.notes if note.code == "bad-cell")
    warnings = [note for note in reader.notes if note.code != "bad-cell"]
    if "links" in reader.tables and not link_entries:
        hint = "fill it in, or leave it out to have links proposed"
        empty = Diagnostic(
            "empty-file", "the table of links has a header, but no rows", reader.tables["links"].where, hint
        )
        problems.append(empty) if links else warnings.append(replace(empty, severity="warning", help=""))
    warnings += [_passed_over(sheet) for path in sheets for sheet in unread(path) if _holds_something(sheet)]
    remarks += _remarks(reader, [sheet for book in sheets.values() for sheet in book], city_entries)
    return Tables(city_entries, link_entries, region_entries, problems, warnings, remarks)


def _links_among(
    sheets: list[Sheet], path: Path, reader: TableReader, cities: list[MapEntry], remarks: list[str]
) -> list[MapEntry]:
    """The links on the sheet that is called so, or has their headers, or is full of pairs of cities."""
    named = [sheet for sheet in sheets if sheet.key == "links" and not sheet.hidden]
    nearly: RulesetError | None = None
    for sheet in named or sheets:
        try:
            return reader.links(path, sheet)
        except RulesetError as problem:
            codes = Counter(fault.code for fault in problem.diagnostics)
            if codes["missing-column"] == 1 or not (
                codes["missing-column"] or codes["empty-file"] or codes["too-large"]
            ):
                nearly = nearly or problem
            elif named and not codes["empty-file"]:
                nearly = problem
    for sheet in named or sheets:
        if headers := _link_headers(path, sheet, {identity(city.name) for city in cities}):
            columns = in_words(f"'{header}' as {meant}" for header, meant in headers.items())
            remarks.append(f"The sheet '{sheet.title}' is read as the links, with {columns}.")
            return reader.links(path, sheet, headers)
    if nearly:
        raise nearly
    return []


def _link_headers(path: Path, sheet: Sheet, cities: set[str]) -> dict[str, str]:
    """The columns of a sheet that lists pairs of cities under headers that we do not know, as in another language."""
    try:
        rows = read_table(path, sheet=sheet)
    except RulesetError:
        return {}

    def mostly(test: Callable[[str], bool]) -> list[str]:
        return [name for name in rows.columns if 2 * sum(test(row.get(name, "")) for row in rows) > len(rows)]

    ends, numbers = mostly(lambda text: identity(text) in cities), mostly(lambda text: type(cell_value(text)) is int)
    costs = ["cost"] if "cost" in rows.columns else [name for name in numbers if name not in ends]
    if len(ends) < 2:
        return {}
    if len(ends) > 2 or len(costs) != 1 or identity(ends[0]) in cities:
        message = f"the sheet '{sheet.title}' seems to list links, but it is not clear which column is which"
        raise error("missing-column", message, rows.where, "give three of its columns the headers from, to and cost")
    return dict(zip([*ends, *costs], LINK_COLUMNS, strict=True))


def _holds_something(sheet: Sheet) -> bool:
    with suppress(RulesetError):
        return any(sheet.rows())
    return True


def _passed_over(sheet: Sheet) -> Diagnostic:
    message = f"the {'hidden sheet' if sheet.hidden else 'sheet'} '{sheet.title}' is not read"
    hint = "one sheet each is read for cities, for links (with the columns from, to and cost) and for `regions`"
    return Diagnostic("unread-sheet", message, Location(sheet.label), hint, "warning")


def _remarks(reader: TableReader, sheets: list[Sheet], cities: list[MapEntry]) -> Iterator[str]:
    for kind, table in reader.tables.items():
        for sheet in sheets:
            if sheet.hidden and sheet.label == table.where.file:
                yield f"The {kind} are read from the hidden sheet '{sheet.title}'."
    if ignored := [f"'{column}'" for column in reader.unread_link_columns if column not in NOTE_COLUMNS]:
        yield f"This cannot be an attribute of the links, so it is not imported: {in_words(ignored)}."
    if any(type(city.fields.get(SLOTS)) is int for city in cities):
        yield f"The column '{SLOTS}' holds single numbers, so only rules read it. For slots, list prices: 10 15 20."
