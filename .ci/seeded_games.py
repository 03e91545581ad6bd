"""Prints every move of a game by each bot on each built-in ruleset, so that two builds can be compared."""

import gridrules
from gridrules.bots import BUILT_IN_BOTS
from gridrules.bots.seating import seat_bots
from gridrules.game.playout import play_out
from gridrules.ruleset.layers import built_in_ids

MAX_ROUNDS = 20

for seed, name in enumerate(built_in_ids()):
    ruleset = gridrules.load(name)
    players = ruleset.player_counts[seed % len(ruleset.player_counts)]
    for bot in BUILT_IN_BOTS:
        game = ruleset.new_game(players, seed)
        play_out(game, seat_bots([bot] * players, seed), MAX_ROUNDS)
        print(name, bot, *(f"{player}: {move}" for player, move in game.moves), game.standings, sep="\n")
