"""Links as things that rules can hold. What they cost an owner, and the paths along them, are in `network`."""

from __future__ import annotations

from itertools import pairwise

from gridrules.language.catalogue import Entry
from gridrules.language.runtime import Failure
from gridrules.language.types import Type
from gridrules.maps.paths import CityPath
from gridrules.model.declaring import declare, implements
from gridrules.model.state import State
from gridrules.model.world import BY_PATH

declare(
    "name",
    "links: list of link",
    "The links between cities that are in play.",
    "s.zone.link_numbers",
    "zone",
    phrase="the links in play",
)
declare(
    "attribute",
    "cost(link: link): number",
    "What is printed on it.",
    "w.links[link].cost",
    phrase="the printed cost of {link}",
)
declare(
    "attribute",
    "ends(link: link): list of city",
    "The two cities that it joins.",
    "w.links[link].ends",
    phrase="the cities that {link} joins",
)
declare(
    "function",
    "link_between(city: city, other: city): link or none",
    "The link that joins two cities, if one does.",
    "w.link_at.get((city, other))",
    phrase="the link between {city} and {other}",
)
declare(
    "event",
    "link_crossed(player: player, link: link, origin: city, destination: city, price: number)",
    "A build has used a link, which cost the player `price`. It comes for each link in turn, before `house_built`.",
    phrase="a player builds over a link",
)


@implements("attribute", "links(city: city): list of link", "zone", phrase="the links of {city}")
def links_of(s: State, city: int) -> tuple[int, ...]:
    """Its links that are in play."""
    return tuple(s.world.link_at[city, to] for to, _ in s.zone.links[city])


def links_along(s: State, path: CityPath) -> tuple[int, ...]:
    return tuple(s.world.link_at[ends] for ends in pairwise(path))


@implements("conversion", "list(route: route): list of link", "path", phrase="the links crossed on {route}")
def links_used(s: State, route: int) -> tuple[int, ...]:
    """`path` can stand wherever a list can. The list holds the links that a build crosses, from the network outwards:
    of the build that is being priced or made, and afterwards of the latest. Any other route crosses none."""
    return links_along(s, s.path) if route == BY_PATH else ()


def _joining(s: State, origin: int, destination: int) -> int:
    link = s.world.link_at.get((origin, destination))
    if link is None:
        names = s.world.names["city"]
        raise Failure(f"no link joins {names[origin]} and {names[destination]}")
    return link


LINK_BEING_PRICED = Entry(
    "name",
    "link",
    (("origin", Type("city")), ("destination", Type("city"))),
    Type("link"),
    "The link from `origin` to `destination`.",
    _joining,
    phrase="the link",
)
