"""Make mapmaking/geography/natural_earth.zip from Natural Earth's 1:10m shapefiles, which are public domain.

    pip install pyshp
    python tools/extract_natural_earth.py FOLDER

FOLDER holds the three files in LAYERS, at any depth. They are at naturalearthdata.com, and in the conda package
`cartopy_offlinedata`. `geography/atlas.py` describes the format.
"""

import json
import sys
import zipfile
from collections import defaultdict
from pathlib import Path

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


def main(folder):
    provinces = defaultdict(list)
    for fields, shape in read(folder, "provinces"):
        provinces[fields["adm0_a3"]].append([fields["name"] or "", encoded(shape)])
    files = {"lakes": [[shape.bounds, encoded(shape)] for _, shape in read(folder, "lakes")], "index": []}
    for fields, shape in read(folder, "countries"):
        key = fields["ADM0_A3"]
        names = list(dict.fromkeys(fields[name] for name in NAME_FIELDS if fields[name] not in ("", "-99")))
        code = fields["ISO_A2_EH"].replace("-99", "")
        files["index"].append(
            {"key": key, "names": names, "code": code, "bounds": shape.bounds, "area": round(shape.area, 3)}
        )
        files[f"land/{key}"], files[f"provinces/{key}"] = encoded(shape), provinces[key]
    with zipfile.ZipFile(EXTRACT, "w") as archive:
        for name, content in sorted(files.items()):
            text = json.dumps(content, separators=(",", ":"))
            archive.writestr(zipfile.ZipInfo(f"{name}.json"), text, zipfile.ZIP_DEFLATED, 9)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
