"""For tests of what no edition changes: every board and example, at half the cost."""

from itertools import cycle

from gridrules.ruleset.layers import built_in_ids, built_in_names


def one_edition_each(turn=0):
    """The boards take the editions in turn. Tests that differ in `turn` cover the other half between them."""
    editions = built_in_names("editions")
    order = cycle(editions[turn:] + editions[:turn])
    boards = {f"{next(order)}/{board}" for board in built_in_names("boards")}
    return [name for name in built_in_ids() if name in boards or name.split("/")[0] not in editions]
