import random

import kilowatt

# Every game at its smallest and largest seat count.
TABLES = {
    "classic-2": {"game": "classic", "players": 2},
    "classic-6": {"game": "classic", "players": 6},
    "deluxe-2": {"game": "deluxe", "players": 2},
    "deluxe-6": {"game": "deluxe", "players": 6},
    "recharged-2": {"game": "recharged", "players": 2},
    "recharged-6": {"game": "recharged", "players": 6},
    "future-energy-2": {"game": "future-energy", "players": 2},
    "future-energy-4": {"game": "future-energy", "players": 4, "modules": [1, 2, 3]},
}


def positions(seed, wildness=0.15, **options):
    """Each position of a game between `easy` bots that now and then move at random."""
    game = kilowatt.new_game(seed=seed, **options)
    bot, luck = kilowatt.bot("easy", seed), random.Random(seed)
    while game.to_move is not None:
        yield game
        game.play(luck.choice(game.legal_moves()[:12]) if luck.random() < wildness else bot.choose(game))
    yield game
