import io
import zipfile

import pytest

from gridrules.source import limits
from gridrules.source.diagnostics import RulesetError
from gridrules.source.sheets.spreadsheet import cell_value, csv_bytes, read_table
from gridrules.source.sheets.workbook import workbook_bytes

CLEAN = "city,size\nKöln,3\nNo,08\n"
ROWS = [["city", "size"], ["Köln", 3], ["No", "08"]]
END = b"</sheetData>"


@pytest.fixture
def read(tmp_path):
    def read(content, required=("city", "size")):
        path = tmp_path / "table.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return read_table(path, required)

    return read


def edited_workbook(part, old, new):
    stream = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook_bytes({"a": ROWS}, ""))) as source,
        zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        for name in source.namelist():
            data = source.read(name)
            target.writestr(name, data.replace(old, new, 1) if name.endswith(part) else data)
    return stream.getvalue()


SAVED = {
    "clean": CLEAN,
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16 with tabs": CLEAN.replace(",", "\t").encode("utf-16"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "semicolons": CLEAN.replace(",", ";"),
    "declared separator": "sep=;\n" + CLEAN.replace(",", ";"),
    "title": "My map,\n,\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n,\n\n") + ",\n" * 20_000,
    "case and spaces": ' City , SIZE\n Köln\xa0, "3"\nNo ,08,,\n',
    "decomposed accent": CLEAN.replace("ö", "o\u0308"),
    "comment": CLEAN + "# more to come\n",
    "repeated header": CLEAN.replace("No,", "city,size\nNo,"),
    "workbook": workbook_bytes({"a": [["My map"], [], *ROWS]}, ""),
}


@pytest.mark.parametrize("required", [("city", "size"), ()])
@pytest.mark.parametrize("form", SAVED)
def test_a_table_reads_alike_however_it_was_saved(read, form, required):
    assert read(SAVED[form], required) == [{"city": "Köln", "size": "3"}, {"city": "No", "size": "08"}]


@pytest.mark.parametrize(("name", "encoding"), [("Köln", "cp1252"), ("Łódź", "cp1250"), ("Уфа", "cp1251")])
def test_a_guess_at_the_encoding_shows_the_words_that_it_gives(read, name, encoding):
    (note,) = read(f"city,size\n{name},1\n".encode(encoding)).notes
    assert (note.code, note.where.line) == ("guessed-encoding", 2)
    assert name.encode(encoding).decode("cp1252") in note.message


def test_the_table_is_found_on_any_sheet(read):
    row = read(workbook_bytes({"notes": [["to", "do"]], "Towns": ROWS}, ""))[0]
    assert str(row.at("size")).endswith("table.csv[Towns]:2:2")


def test_cells_know_their_places_and_empty_ones_are_left_out(read):
    rows = read('Title\n\ncity,note,size\n"A, B",,3\n')
    assert rows == [{"city": "A, B", "size": "3"}]
    assert rows[0].at("size")[1:] == (4, 9, 1)


BROKEN = {
    "empty": ("\n", "empty-file", 1),
    "misspelt header": ("Title\nctiy,size\nA,1\n", "missing-column", 2),
    "column twice": ("city,size,Size\nA,1,2\n", "duplicate-column", 1),
    "unquoted decimal comma": ("city,size\nA,1\nB,1,5\n", "bad-row", 3),
    "open quote": ('city,size\nA,1\n"B,2\nC,3\n', "bad-row", 3),
    "bytes that Windows-1252 lacks": ("city,size\nŤahanovce,1\n".encode("cp1250"), "bad-encoding", 2),
    "rows": (CLEAN + "a,1\n" * limits.MAX_ROWS, "too-large", 0),
    "columns": ("city,size" + ",a" * limits.MAX_COLUMNS, "too-large", 1),
    "old workbook": (b"\xd0\xcf\x11\xe0", "bad-workbook", 0),
    "cut-off workbook": (SAVED["workbook"][:900], "bad-workbook", 0),
    "damaged sheet": (edited_workbook("sheet1.xml", END, b"<"), "bad-workbook", 0),
    "entities": (
        edited_workbook("sheet1.xml", b"<worksheet", b"<!DOCTYPE a []><worksheet"),
        "bad-workbook",
        0,
    ),
    "zip bomb": (edited_workbook("sheet1.xml", END, END + b" " * limits.MAX_WORKBOOK_BYTES), "too-large", 0),
    "endless cells": (edited_workbook("sheet1.xml", END, b"<row/>" * 300_000 + END), "too-large", 0),
    "distant row": (
        edited_workbook("sheet1.xml", END, b'<row r="99999"><c><v>1</v></c></row>' + END),
        "too-large",
        0,
    ),
}


@pytest.mark.parametrize("fault", BROKEN)
def test_a_broken_table_is_refused_at_its_line(read, fault):
    content, code, line = BROKEN[fault]
    with pytest.raises(RulesetError) as caught:
        read(content)
    assert [(each.code, each.where.line) for each in caught.value.diagnostics] == [(code, line)]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("08", 8),
        ("7,00", 7),
        ("51,05", 51.05),
        ("\u22123.5", -3.5),
        ("1,000", 1.0),
        ("1.2E+03", 1200),
        ("Yes", True),
        ("FALSE", False),
        ("nan", "nan"),
        ("1_0", "1_0"),
    ],
)
def test_cell_values(text, value):
    assert (cell_value(text), type(cell_value(text))) == (value, type(value))


def test_no_stays_text_where_booleans_are_not_wanted():
    assert cell_value("No", booleans=False) == "No"


def test_text_never_becomes_a_formula_and_reads_back(read):
    names = ["=1+1", "+x", "-x", "@x", "'=x", "'s-Hertogenbosch"]
    content = csv_bytes([["city", "size"], *([name, -1] for name in names)])
    assert all(line.startswith("'") and line.endswith(",-1") for line in content.decode().splitlines()[1:])
    assert [row["city"] for row in read(content)] == names
