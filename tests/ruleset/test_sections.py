"""The table of sections, and the list of editions, leave nothing out."""

import json

from gridrules.ruleset.layers import built_in_layer, built_in_names, editions_newest_first, newest_edition
from gridrules.ruleset.sections import SECTION_KEYS, SECTIONS
from gridrules.source.files import DATA

SCHEMA = json.loads((DATA / "grammar" / "ruleset.schema.json").read_bytes())


def test_every_key_of_the_schema_is_a_section_or_a_built_in_setting():
    layers = [built_in_layer("base", "base"), *(built_in_layer("editions", name) for name in editions_newest_first())]
    settings = {name for layer in layers for name in layer.data.get("tables", ())}
    keys = {*SCHEMA["properties"], *SCHEMA["properties"]["sections"]["items"]["properties"]}
    assert keys - settings == SECTION_KEYS
    assert len(SECTIONS) == len(SECTION_KEYS)


def test_every_edition_has_its_place_in_the_order_of_publication():
    assert sorted(editions_newest_first()) == built_in_names("editions")
    assert newest_edition() == "recharged"
