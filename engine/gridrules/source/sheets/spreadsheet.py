"""Tables from CSV files and workbooks, as people really save them, to located rows."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from itertools import islice
from pathlib import Path

from gridrules.source import limits
from gridrules.source.allowed_warnings import ALLOW_COLUMN, note_rows
from gridrules.source.diagnostics import Diagnostic, RulesetError, error, nearest
from gridrules.source.encoding import decode_table, nfc, unix_lines
from gridrules.source.files import read_bytes
from gridrules.source.located import Location, Map
from gridrules.source.sheets import workbook
from gridrules.source.sheets.csv_rows import FORMULA, csv_readings
from gridrules.source.sheets.sheet_markup import NO_RESULT
from gridrules.source.sheets.workbook import Row, Sheet, SheetCell

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")  # that a file may name; not .txt, which could be anything
# A spreadsheet's columns that are for its author, and hold no figures.
NOTE_COLUMNS = (ALLOW_COLUMN, "note", "notes", "remark", "remarks", "comment", "comments")

_ZIP = b"PK\x03\x04"
_NUMBER = re.compile(r"([-+]?[0-9]+)(?:[.,]([0-9]+))?")
_SCIENTIFIC = re.compile(r"[-+]?[0-9](?:[.,][0-9]{1,17})?[eE][-+][0-9]{2}")  # as a spreadsheet saves it
_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}
_INVISIBLE = re.compile("[\u200b\u2060\ufeff\xad]")
_UNTICKED = frozenset(["false", "falsch", "faux", "falso", "onwaar", "falskt", "falsk", "fałsz", "hamis", "epätosi"])


class SheetRows(list[Map]):
    """One mapping a row, from lower-case header to trimmed text, without the empty cells."""

    def __init__(self, header: Row) -> None:
        super().__init__()
        self.where = header[0].where
        self.columns = {cell.text: cell.where for cell in header if cell.text}
        self.notes: list[Diagnostic] = []  # warnings of what was guessed, or could not be read


def read_table(
    path: Path,
    required: Sequence[str] = (),
    aliases: Mapping[str, str] | None = None,
    sheet: str | Sheet = "",
    encoding: str = "",
) -> SheetRows:
    """The first table that has the `required` columns: on any sheet, with any separator, below any title.

    `aliases` gives other headers under which a column is accepted. In a workbook that shows a sheet called
    `sheet`, only that one is searched. `encoding` is for a CSV file that is not in Unicode.
    """
    notes: list[Diagnostic] = []
    aliases, nearest = aliases or {}, Row()
    for reading in _readings(path, sheet, encoding, notes):
        rows = _filled(reading)
        top = list(islice(rows, limits.MAX_TITLE_ROWS + 1))
        headers = [_as_header(row, aliases) for row in top]
        if not headers:
            continue
        index = max(range(len(headers)), key=lambda row: _fit(headers[row], required))
        if _fit(headers[index], required)[0] == len(required):
            while index + 1 < len(top) and _continues_header(headers[index + 1], required):
                index += 1
            table = _table(headers[index], [*top[index + 1 :], *rows], required, aliases)
            table.notes[:0] = notes
            return table
        nearest = max(nearest, headers[index], key=lambda row: (_fit(row, required)[0], len(row)))
    raise _missing_columns(nearest, required, str(path))


def sheets_of(path: Path) -> list[Sheet]:
    """The sheets of a workbook, the hidden ones last. A CSV file has none."""
    content = read_bytes(path)
    return workbook.sheets(content, str(path)) if content.startswith(_ZIP) else []


def _readings(path: Path, sheet: str | Sheet, encoding: str, notes: list[Diagnostic]) -> Iterable[Iterable[Row]]:
    if isinstance(sheet, Sheet):
        return [sheet.rows()]
    content, file = read_bytes(path), str(path)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        message = "this is a workbook in the old .xls format, or one with a password"
        raise error("bad-workbook", message, Location(file), "save it as .xlsx without a password, or as CSV")
    if content.startswith(_ZIP):
        sheets = workbook.sheets(content, file)
        wanted = [found for found in sheets if found.key == sheet and not found.hidden]
        return (found.rows() for found in wanted or sheets)
    return csv_readings(unix_lines(decode_table(content, file, encoding, notes)), file)


def cell_value(text: str, *, booleans: bool = True) -> bool | int | float | str:
    """A cell as a number (`7`, `7.0` and `7,00` are whole; `51,05` is not), a boolean, or else its text."""
    if booleans and text.lower() in _BOOLEANS:
        return _BOOLEANS[text.lower()]
    if _SCIENTIFIC.fullmatch(text):
        exact = Decimal(text.replace(",", "."))
        return int(exact) if exact == int(exact) else float(exact)
    number = _NUMBER.fullmatch(text.replace("\N{MINUS SIGN}", "-")) if len(text) <= limits.MAX_DIGITS else None
    if number is None:
        return text
    whole, fraction = number[1], number[2] or ""
    # 1,000 may be one or a thousand, so it is never taken for a whole number.
    return float(f"{whole}.{fraction}") if fraction.strip("0") or len(fraction) == 3 else int(whole)


def csv_bytes(rows: Iterable[Sequence[object]]) -> bytes:
    """A CSV file in which no text can run as a formula. `read_table` takes the guarding apostrophe off."""
    stream = io.StringIO()
    csv.writer(stream, lineterminator="\n").writerows(map(_guarded, row) for row in rows)
    return stream.getvalue().encode()


def _guarded(cell: object) -> object:
    if isinstance(cell, bool):
        return str(cell).lower()
    if isinstance(cell, Decimal):
        return f"{cell:f}"
    return f"'{cell}" if isinstance(cell, str) and FORMULA.match(cell) else cell


def _filled(rows: Iterable[Row]) -> Iterator[Row]:
    """The rows that hold something, with tidy text."""
    cells = 0
    for row in rows:
        cells += len(row)
        if len(row) > limits.MAX_COLUMNS or cells > limits.MAX_CELLS:
            message = f"the table is beyond the limit of {limits.MAX_COLUMNS} columns or {limits.MAX_CELLS:,} cells"
            raise error("too-large", message, row[0].where)
        tidy = [cell._replace(text=nfc(_INVISIBLE.sub("", cell.text)).strip()) for cell in row]
        filled = [cell.text for cell in tidy if (cell.text or cell.fault) and not cell.merged_from]
        if len(filled) == 1 and not any(cell.merged_from and cell.merged_from.line < cell.where.line for cell in tidy):
            tidy = [cell._replace(text="") if cell.merged_from else cell for cell in tidy]  # a heading across the table
        if filled and not (len(filled) == 1 and filled[0].startswith("# ")):
            yield tidy


def _as_header(row: Row, aliases: Mapping[str, str]) -> Row:
    """A header that is merged across columns names only the first."""
    beside = [cell.merged_from is not None and cell.merged_from.column < cell.where.column for cell in row]
    names = ["" if skipped else " ".join(cell.text.lower().split()) for cell, skipped in zip(row, beside, strict=True)]
    for index, name in enumerate(names):
        if name in aliases and aliases[name] not in names:
            names[index] = aliases[name]
    return [cell._replace(text=name) for name, cell in zip(names, row, strict=True)]


def _fit(header: Row, required: Sequence[str]) -> tuple[int, bool]:
    """How many required columns a row names, and whether it is wider than a title."""
    names = {cell.text for cell in header if cell.text}
    return len(names.intersection(required)), len(names) > 1


def _continues_header(row: Row, required: Sequence[str]) -> bool:
    """Headers are often merged down over two rows, where one of them has subheadings."""
    return any(cell.merged_from and cell.text for cell in row) and _fit(row, required)[0] == len(required)


def _missing_columns(header: Row, required: Sequence[str], file: str) -> RulesetError:
    if not header:
        return error("empty-file", "the table is empty", Location(file, 1))
    names = [cell.text for cell in header if cell.text]
    found = f"the header row must name the columns {', '.join(required)}; this one has: {', '.join(names)[:200]}"
    problems = [_bad_cell(cell) for cell in header if cell.fault]
    for column in required:
        if column not in names:
            near = (cell for cell in header if nearest(cell.text, [column]))
            name, where, *_ = next(near, SheetCell("", header[0].where))
            hint = f"did you mean '{column}' instead of '{name}'?" if name else found
            problems.append(Diagnostic("missing-column", f"the table has no column '{column}'", where, hint))
    return RulesetError(problems)


def _table(header: Row, rows: list[Row], required: Sequence[str], aliases: Mapping[str, str]) -> SheetRows:
    names = [cell.text for cell in header]
    problems = [
        Diagnostic("duplicate-column", f"columns {names.index(name) + 1} and {index + 1} are both called '{name}'", at)
        for index, (name, at, *_) in enumerate(header)
        if name and names.index(name) != index
    ]
    table, faulty = SheetRows(header), dict[str, list[SheetCell]]()
    for row in rows:
        if [aliases.get(cell.text.lower(), cell.text.lower()) for cell in row] == names:
            continue  # the header again, where two tables were pasted together
        cells = list(zip([*names, *[""] * len(row)], row, strict=False))
        if all(_is_filler(cell, name, required) for name, cell in cells):
            continue
        record = Map(next((cell.where for cell in row if cell.text), row[0].where))
        for name, cell in cells:
            if cell.fault and name and not cell.merged_from:
                faulty.setdefault(name, []).append(cell)
            if cell.text and name:
                record.put(name, cell.text, table.columns[name], cell.where)
            elif cell.text and not cell.merged_from:
                hint = "give the column a header; in a CSV file, a cell that holds the separator needs quotes"
                message = f"'{cell.text[:60]}' is in a column with no header"
                problems.append(Diagnostic("bad-row", message, cell.where, hint))
                break
        if record:
            table.append(record)
    for name, (first, *others) in faulty.items():
        if name in required:
            problems.append(_bad_cell(first, name, len(others)))
        elif name not in NOTE_COLUMNS:
            table.notes.append(replace(_bad_cell(first, name, len(others)), severity="warning"))
    if problems:
        raise RulesetError(problems[: limits.MAX_PROBLEMS])
    note_rows(table.where.file, table)
    return table


def _is_filler(cell: SheetCell, column: str, required: Sequence[str]) -> bool:
    """Whether an unused row may hold this: checkboxes and formulas are often filled down past the last row."""
    if cell.merged_from or not (cell.text or cell.fault):
        return True
    beside_key = bool(required) and column not in required
    return (column not in required and cell.text.lower() in _UNTICKED) or (
        beside_key and (cell.text == "0" or bool(cell.fault))
    )


def _bad_cell(cell: SheetCell, column: str = "", others: int = 0) -> Diagnostic:
    in_csv = cell.where.file.lower().endswith(("sv", ".txt"))
    name = "this cell" if in_csv else f"cell {workbook.cell_name(cell.where)}"
    message = f"{name} holds {cell.fault}"
    message += f"; {others:,} more in the column '{column}' cannot be read either" if others else ""
    resave = "open the workbook in Excel or LibreOffice, and save it again"
    return Diagnostic("bad-cell", message, cell.where, resave if cell.fault == NO_RESULT else "mend it, or empty it")
