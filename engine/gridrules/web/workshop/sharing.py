"""Packs the variant into one file."""

from __future__ import annotations

from pathlib import Path

from gridrules.conformance.inheritance.accepted import accepted_file
from gridrules.conformance.scenarios.discovery import yaml_files
from gridrules.source.file_kind import SURVIVORS_FILE
from gridrules.source.files import read_bytes
from gridrules.source.located import DATA
from gridrules.source.shared_file import SHARED_SUFFIX, Shared, packed
from gridrules.web.common import Refusal
from gridrules.web.workshop.draft import Variant
from gridrules.web.workshop.variant_files import VariantFiles, file_stem


def shared_paths(variant: Variant) -> list[Path]:
    """All that the variant is made of, but for what is built in."""
    paths = list(variant.stack.files)
    for game_map in variant.stack.maps.values():
        pictures = (game_map.drawing.outline, game_map.drawing.background)
        paths += [Path(game_map.files[0]).parent / name for name in pictures if Path(name).suffix]
    for layer in variant.stack.layers:
        if not layer.is_built_in and layer.scenario_folder.is_dir():
            beside = (accepted_file(layer), layer.scenario_folder / SURVIVORS_FILE)
            paths += [*yaml_files(layer.scenario_folder), *filter(Path.is_file, beside)]
    built_in = (DATA / "maps", DATA / "rulesets")
    return [path for path in dict.fromkeys(paths) if not any(map(path.is_relative_to, built_in))]


def shared_name(variant: Variant) -> str:
    return file_stem(variant.ruleset.name, "variant") + SHARED_SUFFIX


def shared_bytes(files: VariantFiles, variant: Variant) -> bytes:
    paths = shared_paths(variant)
    if stray := next((path for path in paths if not files.holds(path)), None):
        raise Refusal(422, f"your variant uses {stray}, which lies outside its folder; move that file in, to share it")
    return packed(Shared(variant.file, {files.label(path): read_bytes(path) for path in paths}), shared_name(variant))
