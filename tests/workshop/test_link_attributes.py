"""A link's attributes are set on the map, and outlast other edits of it."""

from gridrules.maps.game_map import link_name


def attributes(bench):
    links = bench.variant.merged.game_map.links
    return {link_name(link.a, link.b): dict(link.attributes) for link in links if link.attributes}


def test_a_links_attribute_is_set_kept_and_removed(bench_with):
    bench = bench_with()
    bench.edit("set_attribute", {"kind": "link", "owner": "Kiel - Flensburg", "name": "Sea cable", "text": "yes"})
    bench.edit("put_link", {"a": "Kiel", "b": "Flensburg", "cost": "9"})
    bench.edit("remove_city", {"city": "Passau"})
    bench.edit("rename_city", {"city": "Kiel", "name": "Laboe"})
    assert attributes(bench) == {"Flensburg - Laboe": {"sea_cable": True}}
    bench.edit("set_attribute", {"kind": "link", "owner": "Flensburg - Laboe", "name": "sea_cable", "text": ""})
    assert attributes(bench) == {}
