"""A position as plain data, read through the public API alone."""


def position(game):
    view = game.view(None)
    return {
        "at": [game.round, game.step, game.phase, game.turn],
        "order": list(view.order),
        "market": list(view.market),
        "deck_size": view.deck_size,
        "tokens": [len(track.tokens) for track in view.fuel_tracks],
        "money": [game.view(name).money() for name in game.players],
        "plants": [list(view.plants(name)) for name in view.order],
        "fuel": [list(view.fuel(name).values()) for name in view.order],
        "cities": [len(view.cities(name)) for name in view.order],
    }


def course(game, moves):
    """Play the moves. Gives the position at the start of each round, then the last one and the standings."""
    found = [position(game)]
    for player, move in moves:
        assert game.turn == player
        before = game.round
        game.play(move)
        if game.round != before or game.over:
            found.append(position(game))
    return [*found, [[each.rank, each.player, each.scores] for each in game.standings]]


def dealt(game):
    deal = game.record()["deal"]
    return {key: deal[key] for key in ("order", "regions", "market", "deck") if key in deal}
