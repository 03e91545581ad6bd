"""Tables from CSV files and workbooks, as people really save them, to located rows."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from decimal import Decimal
from itertools import islice
from pathlib import Path

from gridrules.source import limits, workbook
from gridrules.source.allowed_warnings import ALLOW_COLUMN, note_rows
from gridrules.source.diagnostics import Diagnostic, RulesetError, error, nearest
from gridrules.source.encoding import decode, nfc, unix_lines
from gridrules.source.excerpts import remember
from gridrules.source.files import read_bytes
from gridrules.source.located import Location, Map
from gridrules.source.workbook import Row

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx")  # that a file may name; not .txt, which could be anything
# A spreadsheet's columns that are for its author, and hold no figures.
NOTE_COLUMNS = (ALLOW_COLUMN, "note", "notes", "remark", "remarks", "comment", "comments")

_ZIP = b"PK\x03\x04"
_DELIMITERS = ",;\t|"
_NUMBER = re.compile(r"([-+]?[0-9]+)(?:[.,]([0-9]+))?")
_SCIENTIFIC = re.compile(r"[-+]?[0-9](?:[.,][0-9]{1,17})?[eE][-+][0-9]{2}")  # as a spreadsheet saves it
_BOOLEANS = {"true": True, "yes": True, "false": False, "no": False}
_INVISIBLE = re.compile("[\u200b\u2060\ufeff\xad]")
_FORMULA = re.compile(r"'*[=+\-@]")


def read_table(
    path: Path, required: Sequence[str] = (), aliases: Mapping[str, str] | None = None, sheet: str = ""
) -> list[Map]:
    """One mapping a row, from lower-case header to trimmed text, without the empty cells.

    The table is the first that has the `required` columns: on any sheet, with any separator, below any
    title. `aliases` gives other headers under which a column is accepted. In a workbook that has a sheet
    called `sheet`, only that one is searched.
    """
    content, file = read_bytes(path), str(path)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        message = "this is a workbook in the old .xls format, or one with a password"
        raise error("bad-workbook", message, Location(file), "save it as .xlsx without a password, or as CSV")
    if content.startswith(_ZIP):
        readings = workbook.sheets(content, file, sheet)
    else:
        readings = _csv_readings(unix_lines(decode(content, file, western=True)), file)
    nearest: Row = []
    for reading in readings:
        rows = _filled(reading)
        top = list(islice(rows, limits.MAX_TITLE_ROWS + 1))
        headers = [_as_header(row, aliases or {}) for row in top]
        if not headers:
            continue
        header = max(headers, key=lambda row: _fit(row, required))
        if _fit(header, required)[0] == len(required):
            return _records(header, [*top[headers.index(header) + 1 :], *rows], aliases or {})
        nearest = max(nearest, header, key=lambda row: (_fit(row, required)[0], len(row)))
    raise _missing_columns(nearest, required, file)


def sheet_names(path: Path) -> list[str]:
    """The lower-case titles of a workbook's sheets. A CSV file has none."""
    content = read_bytes(path)
    return workbook.sheet_names(content, str(path)) if content.startswith(_ZIP) else []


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
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def _csv_readings(text: str, file: str) -> Iterator[Iterable[Row]]:
    """The rows under each separator that the file might use, likeliest first."""
    if text.count("\n") > limits.MAX_ROWS:
        text = text.rstrip("\n \t,;")  # spreadsheets save any number of empty rows
        if text.count("\n") > limits.MAX_ROWS:
            raise error("too-large", f"the table has more than the limit of {limits.MAX_ROWS:,} rows", Location(file))
    remember(file, text)
    lines = [line + "\n" for line in text.split("\n")]
    if declared := re.fullmatch(r'"?sep=(.)"?[,;\s]*', lines[0], re.IGNORECASE):
        lines[0] = "\n"
    sample = [line for line in lines if line.strip()][: 2 * limits.MAX_TITLE_ROWS]

    def likelihood(delimiter: str) -> tuple[bool, int, bool]:
        # A comma is the one separator that also turns up in numbers, so it loses a tie.
        return (
            bool(declared and declared[1] == delimiter),
            sum(delimiter in line for line in sample),
            delimiter != ",",
        )

    used = [each for each in _DELIMITERS if each == "," or each in text]
    for delimiter in sorted(used, key=likelihood, reverse=True):
        yield _csv_rows(lines, delimiter, file)


def _csv_rows(lines: list[str], delimiter: str, file: str) -> Iterator[Row]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    number = 1
    try:
        for cells in reader:
            line, column = lines[number - 1], 0
            if (
                reader.line_num == len(lines)
                and "".join(lines[number - 1 :]).count('"') % 2
                and cells[-1].endswith("\n")
            ):
                raise csv.Error
            while cells and not cells[-1]:
                cells.pop()
            row: Row = []
            for cell in cells[: limits.MAX_COLUMNS + 1]:
                text = cell.strip()
                column = max(line.find(text, column), column)
                unguarded = text[1:] if text.startswith("'") and _FORMULA.match(text) else text
                row.append((unguarded, Location(file, number, column + 1, len(text) or 1)))
                column += len(text) + 1
            yield row
            number = reader.line_num + 1
    except csv.Error:
        message = "a quotation mark in this row is never closed, or a cell is far too long"
        raise error("bad-row", message, Location(file, number)) from None


def _filled(rows: Iterable[Row]) -> Iterator[Row]:
    """The rows that hold something, with tidy text."""
    cells = 0
    for row in rows:
        cells += len(row)
        if len(row) > limits.MAX_COLUMNS or cells > limits.MAX_CELLS:
            message = f"the table is beyond the limit of {limits.MAX_COLUMNS} columns or {limits.MAX_CELLS:,} cells"
            raise error("too-large", message, row[0][1])
        tidy = [(nfc(_INVISIBLE.sub("", text)).strip(), where) for text, where in row]
        filled = [text for text, _ in tidy if text]
        if filled and not (len(filled) == 1 and filled[0].startswith("# ")):
            yield tidy


def _as_header(row: Row, aliases: Mapping[str, str]) -> Row:
    names = [" ".join(text.lower().split()) for text, _ in row]
    for index, name in enumerate(names):
        if name in aliases and aliases[name] not in names:
            names[index] = aliases[name]
    return [(name, where) for name, (_, where) in zip(names, row, strict=True)]


def _fit(header: Row, required: Sequence[str]) -> tuple[int, bool]:
    """How many required columns a row names, and whether it is wider than a title."""
    names = {name for name, _ in header if name}
    return len(names.intersection(required)), len(names) > 1


def _missing_columns(header: Row, required: Sequence[str], file: str) -> RulesetError:
    if not header:
        return error("empty-file", "the table is empty", Location(file, 1))
    names = [name for name, _ in header if name]
    found = f"the header row must name the columns {', '.join(required)}; this one has: {', '.join(names)[:200]}"
    problems = []
    for column in required:
        if column not in names:
            near = (cell for cell in header if nearest(cell[0], [column]))
            name, where = next(near, ("", header[0][1]))
            hint = f"did you mean '{column}' instead of '{name}'?" if name else found
            problems.append(Diagnostic("missing-column", f"the table has no column '{column}'", where, hint))
    return RulesetError(problems)


def _records(header: Row, rows: list[Row], aliases: Mapping[str, str]) -> list[Map]:
    names = [name for name, _ in header]
    problems = [
        Diagnostic(
            "duplicate-column",
            f"columns {names.index(name) + 1} and {index + 1} are both called '{name}'",
            where,
        )
        for index, (name, where) in enumerate(header)
        if name and names.index(name) != index
    ]
    records = []
    for row in rows:
        if [aliases.get(text.lower(), text.lower()) for text, _ in row] == names:
            continue  # the header again, where two tables were pasted together
        record = Map(next(where for text, where in row if text))
        for index, (text, where) in enumerate(row):
            if text and index < len(names) and names[index]:
                record.put(names[index], text, header[index][1], where)
            elif text:
                hint = "give the column a header; in a CSV file, a cell that holds the separator needs quotes"
                problems.append(Diagnostic("bad-row", f"'{text[:60]}' is in a column with no header", where, hint))
                break
        records.append(record)
    if problems:
        raise RulesetError(problems[: limits.MAX_PROBLEMS])
    note_rows(header[0][1].file, records)
    return records
