"""What a sheet's XML says that openpyxl's streaming reader leaves out: merged cells, and formulas that failed."""

from __future__ import annotations

from typing import IO, NamedTuple
from xml.etree.ElementTree import parse

NO_RESULT = "a formula whose result was never saved"


class SheetMarkup(NamedTuple):
    merged: list[tuple[range, range]]  # rows and columns, from 1
    faults: dict[tuple[int, int], str]  # what a cell holds in place of a value, by row and column


def read_markup(source: IO[bytes], uncalculated: bool) -> SheetMarkup:
    """`uncalculated` is for a workbook that asks to be worked out on opening; its writer may have saved zeros."""
    from openpyxl.utils.cell import coordinate_to_tuple
    from openpyxl.worksheet.cell_range import CellRange

    root = parse(source).getroot()
    faults, results, number = {}, {}, 0
    for row in root.iterfind("{*}sheetData/{*}row"):
        number, column = int(float(row.get("r", number + 1))), 0
        for cell in row.iterfind("{*}c"):
            column = coordinate_to_tuple(cell.attrib["r"])[1] if "r" in cell.attrib else column + 1
            value = cell.findtext("{*}v")
            if cell.get("t") == "e":
                faults[number, column] = f"the error {(value or '')[:20]}"
            elif cell.find("{*}f") is not None:
                results[number, column] = value
                if not value and cell.get("t") not in ("str", "inlineStr"):
                    faults[number, column] = NO_RESULT
    if uncalculated and set(results.values()) == {"0"}:
        faults |= dict.fromkeys(results, NO_RESULT)
    areas = (CellRange(area.attrib["ref"]) for area in root.iterfind("{*}mergeCells/{*}mergeCell"))
    merged = [(range(area.min_row, area.max_row + 1), range(area.min_col, area.max_col + 1)) for area in areas]
    return SheetMarkup(merged, faults)
