"""Set-ups to train on, and what a finished game is worth."""

import random
from contextlib import suppress

import kilowatt
from kilowatt import Game
from kilowatt.bots.contract import share
from kilowatt.bots.powergrid.closeness import closeness
from kilowatt.bots.powergrid.wording import position_of
from kilowatt.games.catalogue import GAMES
from kilowatt.games.game import state_of
from kilowatt.powergrid.position import Position

FIRST_GAMES = 0.1
CREDIT = 0.3  # the part of a result that is for coming close. Wins alone are far noisier


def deal(luck: random.Random) -> Game:
    """Any edition, map and seat count, with most weight on four players and the default maps."""
    while True:
        name = luck.choice(["classic", "classic", "classic", "deluxe", "recharged"])
        boards = [board["id"] for board in GAMES[name].offer()["boards"]]
        board = luck.choice([boards[0], luck.choice(boards)])
        players, short = luck.choice([2, 2, 3, 3, 5, 5, 6, *[4] * 13]), luck.random() < FIRST_GAMES
        with suppress(ValueError):  # not every map takes every seat count, or a first game
            return kilowatt.new_game(name, players=players, board=board, first_game=short, seed=luck.getrandbits(32))


def position_in(game: Game) -> Position:
    return position_of(state_of(game))


def results(state: Position) -> list[float]:
    return [(1 - CREDIT) * share(state, seat) + CREDIT * close for seat, close in enumerate(closeness(state))]
