"""Seeded games of every kind, for the tests that hold for all of them."""

import random
from itertools import combinations

import pytest

import kilowatt
from kilowatt.games.catalogue import GAMES


def every_setup():
    """The arguments of new_game for each game, board, seat count and mix of modules."""
    for name, rules in GAMES.items():
        offer = rules.offer()
        mixes = [list(mix) for size in range(4) for mix in combinations([1, 2, 3], size)] if offer["modules"] else [[]]
        for board in offer["boards"]:
            for players in offer["players"]:
                for modules in mixes:
                    yield {"game": name, "board": board["id"], "players": players, "modules": modules}
        if "first_game" in offer["switches"]:
            for players in (2, 4):
                yield {"game": name, "players": players, "first_game": True, "hidden_money": True}
        if "fair_start" in offer["switches"]:
            yield {"game": name, "players": 3, "fair_start": True}


def name_of(setup):
    return "-".join(key if value is True else str(value).replace(" ", "") for key, value in setup.items() if value)


def lively_move(game, dice):
    """A random move, but with low bids and few passes, so that games reach their later steps."""
    moves = game.legal_moves()
    if moves[0].kind == "bid":
        return dice.choice([moves[0], moves[-1] if moves[-1].kind == "pass" else moves[0]])
    return dice.choice(moves[:-1] if len(moves) > 1 and moves[0].kind != "buy" and dice.random() < 0.7 else moves)


def played(game="classic", moves=10_000, seed=1, **options):
    """A game after so many lively moves, or at its end."""
    game = kilowatt.new_game(game, seed=seed, **options)
    dice = random.Random(seed)
    for _ in range(moves):
        if game.to_move is not None:
            game.play(lively_move(game, dice))
    return game


def quick_and_long(setups):
    """As a test's parameters. Quick are all seat counts on a game's first board, and one on each other board."""

    def is_quick(setup):
        boards = [board["id"] for board in GAMES[setup["game"]].offer()["boards"]]
        place = boards.index(setup.get("board", boards[0]))
        return place == 0 or setup["players"] == 2 + (place + len(setup["game"])) % 5

    return [pytest.param(s, id=name_of(s), marks=[] if is_quick(s) else pytest.mark.long) for s in setups]
