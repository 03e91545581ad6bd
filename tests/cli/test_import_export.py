import codecs
import json
import os
import re
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner

from gridrules.cli.main import cli
from gridrules.mapmaking.geography import gazetteer
from gridrules.maps.checks import check_map
from gridrules.maps.loading import builtin_maps, load_map
from gridrules.source.files import DATA

# A folder of the boards' tables from another source: NAME.cities.csv and NAME.links.csv.
BOARDS = Path(os.environ.get("GRIDRULES_BOARDS", DATA.parent / "shared" / "boards"))

AWKWARD = """\
format: 1
name: back
regions:
  "=r": {windy: true}
cities:
  "=1+1": {region: "=r", x: 1, y: 2.5, note: "@home", tax: -3}
  "<script>": {region: "=r", x: 2, y: 0.00001, port: false}
  "No": {region: "08", x: 3, y: 1}
  "08": {region: "08", x: -4, y: 1}
  Washington, "D.C.": {region: "08", x: 5, y: 1}
links:
  - ["=1+1", "<script>", 0]
  - ["<script>", "No", 1]
  - ["No", "08", 2]
  - ["08", 'Washington, "D.C."', 3]
"""


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(line, *more, exit_code=0):
    result = CliRunner().invoke(cli, [*line.split(), *map(str, more)], catch_exceptions=False)
    assert result.exit_code == exit_code, result.output
    return result


@pytest.mark.parametrize("name", builtin_maps())
def test_a_boards_tables_survive_import_and_export_unchanged(name):
    tables = [BOARDS / f"{name}.{kind}.csv" for kind in ("cities", "links")]
    if not tables[0].exists():
        pytest.skip("the boards' source tables are not here; set GRIDRULES_BOARDS")
    run(f"import -o {name}.yaml", *tables)
    for folder, source in (("imported", f"{name}.yaml"), ("built-in", name)):
        run(f"export {source} -o {folder}")
        for table in tables:
            mark = b"" if table.read_bytes().isascii() else codecs.BOM_UTF8  # for Excel
            assert Path(folder, table.name).read_bytes() == mark + table.read_bytes()


@pytest.mark.parametrize("name", ["france", "korea", "quebec"])
def test_a_built_in_map_survives_a_workbook(name):
    run(f"export {name} -o . --xlsx")
    run(f"import {name}.xlsx -o back.yaml --name", load_map(name).name)
    assert load_map("back.yaml") == replace(load_map(name), credit="")


@pytest.mark.parametrize(
    ("option", "tables"),
    [("--xlsx", "odd.xlsx"), ("", "odd.cities.csv odd.links.csv --region-table odd.regions.csv")],
)
def test_awkward_names_and_attributes_survive(option, tables):
    Path("odd.yaml").write_text(AWKWARD)
    run(f"export odd.yaml -o . {option}")
    run(f"import {tables} -o back.yaml")
    assert load_map("back.yaml") == load_map("odd.yaml")


def test_an_exported_name_is_never_a_formula():
    Path("odd.yaml").write_text(AWKWARD)
    run("export odd.yaml -o . --xlsx")
    run("export odd.yaml -o .")
    cell = openpyxl.load_workbook("odd.xlsx")["cities"]["A2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")
    assert "\n'=1+1,'=r," in Path("odd.cities.csv").read_text()


def write_grid():
    Path("grid.csv").write_text("city,x,y\n" + "".join(f"c{n},{n % 7},{n // 7}\n" for n in range(42)))


@pytest.mark.parametrize(("option", "regions"), [("", 6), ("--regions 3", 3)])
def test_cities_alone_become_a_whole_map(option, regions):
    write_grid()
    report = json.loads(run(f"import grid.csv -o grid.yaml --json {option}").stdout)
    assert (report["proposed"], report["regions"], report["links"]) == (["links", "regions"], regions, 84)
    assert check_map(load_map("grid.yaml")) == []


def test_an_allow_column_silences_a_warning_and_is_kept_in_the_map():
    run("export usa -o .")
    command = "import usa.cities.csv usa.links.csv -o usa.yaml --force"
    assert run(command).stderr.count("warning[odd-link-cost]") == 2
    links = Path("usa.links.csv").read_text().replace("cost\n", "cost,allow\n")
    Path("usa.links.csv").write_text(links.replace("Billings,Seattle,9", "Billings,Seattle,9,odd-link-cost"))
    assert run(command).stderr.count("warning[odd-link-cost]") == 1
    assert len(check_map(load_map("usa.yaml"))) == 1


def test_nothing_is_overwritten_without_force():
    write_grid()
    for name in ("grid.yaml", "usa.links.csv"):
        Path(name).write_text("mine")
    assert "--force" in run("import grid.csv -o grid.yaml", exit_code=2).stderr
    assert "--force" in run("export usa -o .", exit_code=2).stderr
    assert Path("grid.yaml").read_text() == Path("usa.links.csv").read_text() == "mine"
    assert not Path("usa.cities.csv").exists()
    run("export usa -o . --force")
    assert Path("usa.links.csv").read_text().startswith("from,to,cost")


@pytest.mark.parametrize(
    ("cities", "links", "complaint"),
    [
        ("city\nA\nB\n", None, "c.csv:2:1: error[missing-position]"),
        ("city,x,y\nA,1,1\nB,,\n", None, "c.csv:3:1: error[missing-position]"),
        ("city\nA\nB\n", "from,to,cost\nA,X,1\n", "l.csv:2:3: error[unknown-city]"),
        ("city\nA\nB\n", "from,to,cost\nA,B,\n", "l.csv:2:1: error[missing-value]"),
        ("city\nA\nB\n", 'from,to,cost\nA,B,"1,000"\n', "l.csv:2:6: error[wrong-type]"),
        ("city\n", None, "c.csv: error[no-cities]"),
    ],
)
def test_bad_tables_exit_2_and_write_nothing(monkeypatch, cities, links, complaint):
    monkeypatch.setattr(gazetteer, "towns", lambda least: [])  # the real list takes a second to read
    Path("c.csv").write_text(cities)
    Path("l.csv").write_text(links or "")
    assert complaint in run(f"import c.csv {'l.csv' if links else ''} -o m.yaml", exit_code=2).stderr
    assert not Path("m.yaml").exists()


def test_the_manuals_example_map_is_sound():
    manual = (Path(__file__).parents[2] / "docs" / "maps.md").read_text(encoding="utf-8")
    Path("coast.yaml").write_text(re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1], encoding="utf-8")
    assert check_map(load_map("coast.yaml")) == []


@pytest.mark.parametrize("headers", ["Latitud;Longitud", "Lat (N);Long. (E)", "lat_deg;lng_deg"])
def test_positions_are_found_under_headers_that_plainly_mean_them_and_text_is_pointed_out(headers):
    rows = "Lund;S;55,7;13,2;nej;1\nYstad;S;55,4;13,8;ja;2\nKalmar;S;56,7;16,4;ja;3\n"
    Path("cities.csv").write_text(f"City;Region;{headers};Hamn;Long river\n{rows}")
    output = run("import cities.csv -o map.yaml").output
    lund = load_map("map.yaml").cities[0]
    assert (lund.lat, lund.lon, dict(lund.attributes)) == (55.7, 13.2, {"hamn": "nej", "long_river": 1})
    assert "'hamn' is text" in output and '`city.hamn == "nej"`' in output and "long_river" not in output


def test_export_says_that_the_drawing_stays_behind(tmp_path):
    (tmp_path / "map.yaml").write_text(AWKWARD.replace("regions:", "drawing: {turn: 30}\nregions:"), encoding="utf-8")
    for name, told in ((tmp_path / "map.yaml", True), ("germany", False)):
        result = CliRunner().invoke(cli, ["export", str(name), "-o", str(tmp_path / "tables")])
        assert result.exit_code == 0 and ("`drawing`" in result.output) == told
