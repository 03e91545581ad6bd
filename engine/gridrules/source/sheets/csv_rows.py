"""The text of a CSV file to rows of cells, whichever separator it uses."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Iterator

from gridrules.source import limits
from gridrules.source.diagnostics import error
from gridrules.source.excerpts import remember
from gridrules.source.located import Location
from gridrules.source.sheets.workbook import Row, SheetCell

FORMULA = re.compile(r"'*[=+\-@]")

_DELIMITERS = ",;\t|"
# As a CSV file has them, in the commoner languages.
_ERROR_VALUE = re.compile(r"#(N/[AD]|NV|N/B|SAKNAS!|[¡¿]?[^\W\d_a-z]{3,}(/0)?[!?])|Err:5[0-9]{2}")


def csv_readings(text: str, file: str) -> Iterator[Iterable[Row]]:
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

    used = [delimiter for delimiter in _DELIMITERS if delimiter == "," or delimiter in text]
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
                unguarded = text[1:] if text.startswith("'") and FORMULA.match(text) else text
                fault = f"the error {text[:20]}" if _ERROR_VALUE.fullmatch(text) else ""
                row.append(SheetCell(unguarded, Location(file, number, column + 1, len(text) or 1), fault))
                column += len(text) + 1
            yield row
            number = reader.line_num + 1
    except csv.Error:
        message = "a quotation mark in this row is never closed, or a cell is far too long"
        raise error("bad-row", message, Location(file, number)) from None
