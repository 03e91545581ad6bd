"""Excel workbooks (.xlsx) to rows of text and back. A workbook is measured before it is parsed."""

from __future__ import annotations

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from decimal import Decimal
from typing import Any

from gridrules.source import limits
from gridrules.source.diagnostics import RulesetError, error
from gridrules.source.excerpts import remember
from gridrules.source.located import Location

Row = list[tuple[str, Location]]

_LAST_ROW = 1_048_576  # of any sheet, in Excel


def sheets(content: bytes, file: str, preferred: str) -> Iterator[Iterable[Row]]:
    """The rows of the sheet called `preferred` if there is one, or else of each visible sheet in turn."""
    visible = _visible_sheets(content, file)
    for sheet in [each for each in visible if _title(each) == preferred] or visible:
        with _refusing_damage(file):
            rows = _rows(sheet, f"{file}[{sheet.title}]" if len(visible) > 1 else file)
        yield rows


def sheet_names(content: bytes, file: str) -> list[str]:
    """The titles of the visible sheets, in lower case."""
    return [_title(sheet) for sheet in _visible_sheets(content, file)]


def workbook_bytes(tables: Mapping[str, Iterable[Sequence[object]]], description: str) -> bytes:
    """A workbook with one sheet a table, in which text is always text and never a formula."""
    from openpyxl import Workbook
    from openpyxl.styles import Font

    book = Workbook()
    book.remove(book.worksheets[0])
    book.properties.description = description
    for title, rows in tables.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        for column in sheet.columns:
            for cell in column:
                if isinstance(cell.value, str):
                    cell.data_type, cell.number_format = "s", "@"  # the format keeps it text when edited
            column[0].font = Font(bold=True)
            widest = max(len(str(cell.value)) for cell in column)
            sheet.column_dimensions[column[0].column_letter].width = min(widest + 3, 40)
        sheet.freeze_panes = "A2"
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


@contextmanager
def _refusing_damage(file: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):  # about formatting, which we do not read
            yield
    except RulesetError:
        raise
    except Exception:  # zipfile and openpyxl raise a dozen unrelated types for a damaged file
        message = "this is not an Excel workbook, or it is damaged"
        raise error("bad-workbook", message, Location(file), "save it again as .xlsx, or as CSV") from None


def _title(sheet: Any) -> str:
    return str(sheet.title).strip().lower()


def _visible_sheets(content: bytes, file: str) -> list[Any]:
    with _refusing_damage(file):
        _measure(content, file)
        from openpyxl import load_workbook

        book = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
        return [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]


def _measure(content: bytes, file: str) -> None:
    """Refuse a workbook that is small only because it is compressed."""

    def bound(count: int, limit: int, what: str) -> None:
        if count > limit:
            hint = "copy the cells that you need into a new workbook, or save the sheet as CSV"
            raise error("too-large", f"the workbook is beyond the limit of {limit:,} {what}", Location(file), hint)

    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = archive.infolist()
        bound(len(parts), limits.MAX_WORKBOOK_PARTS, "parts")
        bound(sum(part.file_size for part in parts), limits.MAX_WORKBOOK_BYTES, "bytes when unpacked")
        elements = 0
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("other methods unpack without bound")
            with archive.open(part) as stream:
                data = stream.read(part.file_size)  # a bare read() would unpack past a false size
            data = data.replace(b"\0", b"")  # so that UTF-16 is measured too
            if not data.lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").startswith(b"<"):
                continue  # a picture, or printer settings
            if b"<!DOCTYPE" in data:
                raise zipfile.BadZipFile("entities could expand without bound")
            own = max(data.count(b"<") - data.count(b"</"), data.count(b"</"))
            elements += own
            bound(elements, limits.MAX_WORKBOOK_ELEMENTS, "XML elements (about three to a cell)")
            bound(len(re.findall(rb"<(?:\w+:)?sheet\s", data)), limits.MAX_WORKBOOK_SHEETS, "sheets")
            bound(max(map(len, data.split(b"<"))), limits.MAX_WORKBOOK_ELEMENT_BYTES, "bytes in a cell")
            filled = sum(b"<v>" in row or b"<is>" in row for row in data.split(b"</row>"))
            bound(filled, limits.MAX_ROWS, "rows")
            if part.filename.endswith("styles.xml"):
                bound(own, limits.MAX_WORKBOOK_STYLES, "style settings")


def _rows(sheet: Any, label: str) -> list[Row]:
    sheet.reset_dimensions()  # some programs state them wrongly
    rows: list[Row] = []
    lines: dict[int, str] = {}
    cells, empty = 0, None
    for number, values in enumerate(sheet.iter_rows(max_col=limits.MAX_COLUMNS + 1, values_only=True), 1):
        # A gap in a sheet arrives as one tuple over and over, up to a million times.
        if number <= _LAST_ROW and (values is empty or values.count(None) == len(values)):
            empty = values
            continue
        if number > limits.MAX_ROWS:
            raise error("too-large", f"the table has more than the limit of {limits.MAX_ROWS:,} rows", Location(label))
        last = max(index for index, value in enumerate(values) if value is not None)
        cells += last + 1
        if cells > limits.MAX_CELLS:
            message = f"the table has more than the limit of {limits.MAX_CELLS:,} cells"
            raise error("too-large", message, Location(label))
        texts = [_text(value) for value in values[: last + 1]]
        rows.append([(text, Location(label, number, index, len(text) or 1)) for index, text in enumerate(texts, 1)])
        lines[number] = "\t".join(" ".join(text[:200].split()) for text in texts)
    remember(label, "\n".join(lines.get(number, "") for number in range(1, max(lines, default=0) + 1)), cells=True)
    return rows


def _text(value: object) -> str:
    if isinstance(value, float):
        return format(Decimal(f"{value:.15g}"), "f")  # as Excel shows it, without the noise of binary fractions
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)
