"""Make mapmaking/geography/natural_earth.zip from Natural Earth's 1:10m shapefiles, which are public domain.

    pip install pyshp babel
    python tools/extract_natural_earth.py FOLDER

FOLDER holds the files in LAYERS and RANGES, at any depth. They are at naturalearthdata.com, and in the conda package
`cartopy_offlinedata`. `geography/atlas.py` describes the format. Each country's name in its own languages comes
from the Unicode CLDR, by way of Babel.
"""

import json
import math
import re
import sys
import zipfile
from collections import Counter, defaultdict
from pathlib import Path

import babel
import babel.languages
import networkx as nx
import numpy as np
import shapefile
import shapely

from gridrules.mapmaking.geography.atlas import EXTRACT, UNITS_PER_DEGREE

# Each layer's file, how far a line may stray in degrees, and the least area of an island in square degrees.
LAYERS = {
    "countries": ("ne_10m_admin_0_countries", 0.02, 0.001),
    "provinces": ("ne_10m_admin_1_states_provinces_lakes", 0.03, 0.01),
    "lakes": ("ne_10m_lakes", 0.02, 0.02),
}
NAME_FIELDS = ("ADMIN", "NAME", "NAME_LONG", "NAME_EN", "FORMAL_EN", "ISO_A3_EH", "ISO_A2_EH")
RANGES = "ne_10m_geography_regions_polys"
LANGUAGES = ("de", "en", "es", "fr", "it", "nl", "pl", "pt", "sv")
# Natural Earth shows who holds the land, but GeoNames lists towns under the countries of ISO 3166. So that land and
# towns agree, these go to the country whose towns they hold: whole areas, and the land within a box.
JOINED = {"SOL": "SOM", "CYN": "CYP", "CNM": "CYP"}
MOVED = [("RUS", "UKR", shapely.box(32, 44, 36.66, 46.3))]


def read(folder, layer):
    file, tolerance, least_area = LAYERS[layer]
    with shapefile.Reader(next(folder.rglob(f"{file}.shp"))) as reader:
        rows = [row for row in reader.iterShapeRecords() if row.shape.points]
    shapes = [shapely.make_valid(shapely.geometry.shape(row.shape), method="structure") for row in rows]
    # Simplified together, neighbours keep one shared border.
    for row, shape in zip(rows, shapely.coverage_simplify(shapes, tolerance), strict=True):
        shape = shapely.set_precision(shapely.make_valid(shape, method="structure"), 1 / UNITS_PER_DEGREE)
        parts = sorted((part for part in shapely.get_parts(shape) if part.area), key=lambda part: -part.area)
        kept = [part for part in parts if part.area >= least_area] or ([] if layer == "lakes" else parts[:1])
        if kept:
            yield row.record.as_dict(), shapely.MultiPolygon(kept)


def encoded(shape):
    def steps(ring):
        points = np.rint(shapely.get_coordinates(ring)[:-1] * UNITS_PER_DEGREE).astype(int)
        return np.diff(points, axis=0, prepend=[[0, 0]]).ravel().tolist()

    return [[steps(ring) for ring in shapely.get_rings(part)] for part in shape.geoms]


def owner(key, shape):
    """The country that a piece of land is given to."""
    moved = (new for old, new, area in MOVED if key == old and area.contains(shape.representative_point()))
    return next(moved, JOINED.get(key, key))


def distinct(names):
    return list(dict.fromkeys(name.strip() for name in names if name and name != "-99"))


def native_names(code):
    languages = filter(babel.localedata.exists, babel.languages.get_official_languages(code, de_facto=True))
    return [babel.Locale.parse(language).territories.get(code) for language in languages]


def country_files(folder):
    rows, pieces = list(read(folder, "countries")), defaultdict(list)
    for fields, shape in rows:
        for piece in shape.geoms:
            pieces[owner(fields["ADM0_A3"], piece)].append(piece)
    files = {"index": []}
    for fields, shape in rows:
        key, code = fields["ADM0_A3"], fields["ISO_A2_EH"].replace("-99", "")
        if key in JOINED:
            continue
        if len(pieces[key]) != len(shape.geoms):
            shape = shapely.MultiPolygon(list(shapely.get_parts(shapely.union_all(pieces[key]))))
        names = distinct(fields[name] for name in NAME_FIELDS)
        others = [value for name, value in fields.items() if name.startswith("NAME_") and isinstance(value, str)]
        files["index"].append(
            {
                "key": key,
                "names": names,
                "other_names": [name for name in distinct(native_names(code) + others) if name not in names],
                "code": code,
                "bounds": shape.bounds,
                "area": round(shape.area, 3),
            }
        )
        files[f"land/{key}"] = encoded(shape)
    return files


def province_files(folder, countries):
    """Each country's provinces, and the named parts that they make up: singly, and in groups such as Scotland."""
    provinces, parts = defaultdict(list), []
    for fields, shape in read(folder, "provinces"):
        provinces[owner(fields["adm0_a3"], shape)].append((fields, shape))
    for key, own in provinces.items():
        groups = defaultdict(set)
        # Natural Earth lists some names of a group as other names of each province in it.
        other_names = [distinct(fields["name_alt"].split("|")) for fields, _ in own]
        shared = Counter(name for names in other_names for name in names)
        for number, (fields, shape) in enumerate(own):
            names = [fields["name"], *(fields[f"name_{language}"] for language in LANGUAGES), fields["woe_name"]]
            others = [name for name in other_names[number] if shared[name] == 1 and len(name) > 3]
            if fields["name"] and len(own) > 1:
                parts.append({"names": distinct(names + others), "country": key, "provinces": [number]})
            if owner(fields["adm0_a3"], shape) == fields["adm0_a3"]:
                for group in distinct(
                    [fields["geonunit"], re.sub(r" \(.*", "", fields["region"]), fields["region_sub"]]
                ):
                    groups[group].add(number)
        for group, numbers in groups.items():
            if len(numbers) < 0.9 * len(own):
                alike = Counter(name for number in numbers for name in other_names[number])
                others = [name for name, count in alike.items() if count == shared[name] > max(1, len(numbers) / 2)]
                parts.append({"names": distinct([group, *others]), "country": key, "provinces": sorted(numbers)})
    for part in parts:
        shapes = [shape for number, (_, shape) in enumerate(provinces[part["country"]]) if number in part["provinces"]]
        part["area"] = round(sum(shape.area for shape in shapes), 2)
    files = {
        f"provinces/{key}": [[fields["name"] or "", encoded(shape)] for fields, shape in provinces[key]]
        for key in countries
    }
    return files | {"parts": [part for part in parts if part["country"] in countries]}


def mountain_ranges(folder):
    with shapefile.Reader(next(folder.rglob(f"{RANGES}.shp"))) as reader:
        for row in reader.iterShapeRecords():
            if row.record["FEATURECLA"] == "Range/mtn":
                shape = shapely.make_valid(shapely.geometry.shape(row.shape), method="structure")
                largest = max(shapely.get_parts(shape), key=lambda part: part.area)
                name = row.record["NAME"]
                yield [name.title() if name.isupper() else name, np.round(backbone(largest), 2).tolist()]


def backbone(area):
    """The longest line along the middle of a shape."""
    width = 2 * area.area / area.length
    diagram = shapely.voronoi_polygons(shapely.segmentize(area.exterior, width / 4), only_edges=True)
    graph, inner = nx.Graph(), area.buffer(-width / 4)
    for edge in filter(inner.contains, shapely.get_parts(diagram)):
        graph.add_edge(*edge.coords, weight=edge.length)
    end = min(max(nx.connected_components(graph), key=len))
    for _ in range(2):
        lengths, paths = nx.single_source_dijkstra(graph, end)
        end = max(lengths, key=lengths.get)
    return shapely.get_coordinates(shapely.LineString(paths[end]).simplify(math.sqrt(width) / 12))


def main(folder):
    files = country_files(folder)
    files |= province_files(folder, [entry["key"] for entry in files["index"]])
    files["lakes"] = [[shape.bounds, encoded(shape)] for _, shape in read(folder, "lakes")]
    files["ranges"] = list(mountain_ranges(folder))
    with zipfile.ZipFile(EXTRACT, "w") as archive:
        for name, content in sorted(files.items()):
            text = json.dumps(content, separators=(",", ":"))
            archive.writestr(zipfile.ZipInfo(f"{name}.json"), text, zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
