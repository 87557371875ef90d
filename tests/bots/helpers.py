import kilowatt


def make(level, seed=1):
    return kilowatt.bot(level, seed=seed, **({"playouts": 4} if level == "expert" else {}))


def play_on(game, *levels, seed=1, until=lambda game: False):
    """Bots of these levels, by seat and repeated as needed, play until the end or the condition."""
    bots = [make(levels[seat % len(levels)], seed + seat) for seat in range(len(game.view()["players"]))]
    while game.to_move is not None and not until(game):
        game.play(bots[game.to_move].choose(game))
    return game


def turn(game, bot):
    """The moves that a bot makes before another seat or chance is to move, or its phase ends."""
    seat, phase, moves = game.to_move, game.view()["phase"], []
    while game.to_move == seat and game.view()["phase"] == phase:
        moves.append(str(bot.choose(game)))
        game.play(moves[-1])
    return moves
