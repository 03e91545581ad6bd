"""Excel workbooks (.xlsx) to rows of text and back. A workbook is measured before it is parsed."""

from __future__ import annotations

import io
import re
import warnings
import zipfile
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from decimal import Decimal
from functools import partial
from itertools import islice, product
from typing import Any, NamedTuple

from gridrules.source import limits
from gridrules.source.diagnostics import RulesetError, error
from gridrules.source.excerpts import remember
from gridrules.source.located import Location
from gridrules.source.sheets.sheet_markup import SheetMarkup, read_markup

_LAST_ROW = 1_048_576  # of any sheet, in Excel


class SheetCell(NamedTuple):
    text: str
    where: Location
    fault: str = ""  # what it holds in place of a value
    merged_from: Location | None = None  # the cell that covers it, and whose text it repeats


Row = list[SheetCell]


class Sheet(NamedTuple):
    title: str
    hidden: bool
    label: str  # stands for the file in a Location
    rows: Callable[[], Iterable[Row]]

    @property
    def key(self) -> str:
        return self.title.strip().lower()


def sheets(content: bytes, file: str) -> list[Sheet]:
    """The visible sheets, and then the hidden ones."""
    with _refusing_damage(file):
        _measure(content, file)
        from openpyxl import load_workbook

        book = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            settings = b"".join(archive.read(name) for name in archive.namelist() if name.endswith("workbook.xml"))
        uncalculated = bool(re.search(rb'fullCalcOnLoad="(1|true)"', settings))  # openpyxl's own default is true
        visible = sum(sheet.sheet_state == "visible" for sheet in book.worksheets)
        found = []
        for sheet in book.worksheets:
            hidden = sheet.sheet_state != "visible"
            label = f"{file}[{sheet.title}]" if hidden or visible > 1 else file
            found.append(Sheet(sheet.title, hidden, label, partial(_rows, sheet, label, uncalculated)))
        return sorted(found, key=lambda sheet: sheet.hidden)


def cell_name(where: Location) -> str:
    """As in `E2`."""
    from openpyxl.utils import get_column_letter

    return f"{get_column_letter(where.column)}{where.line}"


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


def _rows(sheet: Any, label: str, uncalculated: bool) -> list[Row]:
    with _refusing_damage(label):
        texts = _texts(sheet, label)
        with sheet._get_source() as source:  # noqa: SLF001 - there is no public way to a sheet's XML
            markup = read_markup(source, uncalculated)
    for number, column in markup.faults:
        if number <= limits.MAX_ROWS and column <= limits.MAX_COLUMNS:
            texts[number] = _padded(texts.get(number, []), column)
    covered = _covered(markup, texts, label)
    for number, column in covered:
        texts[number] = _padded(texts[number], column)
    _bound_cells(sum(map(len, texts.values())), label)

    def cell(number: int, column: int) -> SheetCell:
        top, left = covered.get((number, column), (number, column))
        text = texts[top][left - 1]
        origin = Location(label, top, left) if (number, column) in covered else None
        return SheetCell(
            text, Location(label, number, column, len(text) or 1), markup.faults.get((top, left), ""), origin
        )

    lines = (texts.get(number, ()) for number in range(1, max(texts, default=0) + 1))
    remember(label, "\n".join("\t".join(" ".join(text[:200].split()) for text in line) for line in lines), cells=True)
    return [[cell(number, column + 1) for column in range(len(texts[number]))] for number in sorted(texts)]


def _padded(texts: list[str], width: int) -> list[str]:
    return texts + [""] * (width - len(texts))


def _covered(markup: SheetMarkup, texts: dict[int, list[str]], label: str) -> dict[tuple[int, int], tuple[int, int]]:
    """For each cell that lies under a merged one, in a row that holds something, the place of that one."""
    covered: dict[tuple[int, int], tuple[int, int]] = {}
    count, filled = 0, sorted(texts)
    for rows, columns in markup.merged:
        if columns[0] <= len(texts.get(rows[0], ())):
            numbers = filled[bisect_left(filled, rows.start) : bisect_left(filled, rows.stop)]
            within = range(columns.start, min(columns.stop, limits.MAX_COLUMNS + 1))
            count += len(numbers) * len(within)
            _bound_cells(count, label)
            covered |= dict.fromkeys(islice(product(numbers, within), 1, None), (rows[0], columns[0]))
    return covered


def _bound_cells(count: int, label: str) -> None:
    if count > limits.MAX_CELLS:
        raise error("too-large", f"the table has more than the limit of {limits.MAX_CELLS:,} cells", Location(label))


def _texts(sheet: Any, label: str) -> dict[int, list[str]]:
    """The rows that hold something, by number."""
    sheet.reset_dimensions()  # some programs state them wrongly
    texts, cells, empty = {}, 0, None
    for number, values in enumerate(sheet.iter_rows(max_col=limits.MAX_COLUMNS + 1, values_only=True), 1):
        # A gap in a sheet arrives as one tuple over and over, up to a million times.
        if number <= _LAST_ROW and (values is empty or values.count(None) == len(values)):
            empty = values
            continue
        if number > limits.MAX_ROWS:
            raise error("too-large", f"the table has more than the limit of {limits.MAX_ROWS:,} rows", Location(label))
        last = max(index for index, value in enumerate(values) if value is not None)
        cells += last + 1
        _bound_cells(cells, label)
        texts[number] = [_text(value) for value in values[: last + 1]]
    return texts


def _text(value: object) -> str:
    if isinstance(value, float):
        return format(Decimal(f"{value:.15g}"), "f")  # as Excel shows it, without the noise of binary fractions
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)
