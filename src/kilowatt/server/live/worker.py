"""What runs in the worker processes. It imports nothing of the server, so a worker starts fast and stays small."""

import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from kilowatt.bots import Bot, make_bot
from kilowatt.core.faults import described
from kilowatt.core.protocol import Json
from kilowatt.games.catalogue import GAMES
from kilowatt.games.game import Game, go_on, state_of
from kilowatt.games.seats import colours_of, set_seats

if TYPE_CHECKING:
    from kilowatt.analysis.stepping import Steps

_PLAYTEST_SECONDS = 0.7


def begin(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and the server ends its workers
    if niceness and hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def take_turn(game: Game, bot: Bot | str, seed: int) -> tuple[list[str], Bot]:
    """A bot's moves up to the next draw or another seat's turn, and the bot with what it now remembers."""
    player = make_bot(bot, seed) if isinstance(bot, str) else bot
    seat = game.to_move
    go_on(game, automatic=False)  # a sample's draws are not the table's
    moves = []
    while game.to_move == seat:
        move = player.choose(game)
        game.play(move)
        moves.append(str(move))
    return moves, player


def atlas(game: str, components: Json) -> object:
    return GAMES[game].atlas(components)


def hint(game: Game, moves: Sequence[str]) -> Json:
    from kilowatt.analysis import hints

    return hints.hint(game, moves=moves)


def review(game: Game) -> Json:
    """Its English names nobody, since it is stored, and people may change their names or have them deleted."""
    from kilowatt.analysis import review

    set_seats(game, [colour.title() for colour in colours_of(game)], None)
    return review.review(game)


def outline(game: Game) -> Json:
    from kilowatt.analysis import review

    return review.outline(game)


def last_round(game: Game, seat: int) -> Json | None:
    from kilowatt.analysis.last_round import could_have_won

    return could_have_won(game, seat)


def think(game: Game, seconds: float) -> Json:
    """The best plans, if a seat is to move, and everybody's chances."""
    from kilowatt.analysis.hints import analyse, chances

    plans = analyse(game, seconds=0.8 * seconds) if state_of(game).to_move >= 0 else []
    return {"plans": plans, "chances": chances(game, 0.2 * seconds, plans[0]["chance"] if plans else None)}


def attempt(game: Game, since: int, solution: Sequence[str], limit: int, stake: float) -> Json:
    from kilowatt.analysis.attempts import judge_attempt

    return judge_attempt(game, since, solution, limit, stake)


def step(game: Game, steps: "Steps") -> tuple[Game, list[str]]:
    return game, steps.take(game)


def check_board(board: Json) -> Json:
    from kilowatt.games.own_boards import seat_counts
    from kilowatt.powergrid import board_files

    try:
        checked = board_files.check_board(board).data
    except ValueError as error:
        return {"faults": described(error)["faults"], "board": None, "seats": {}}
    seats, refusals = seat_counts(checked)
    faults = [] if any(seats.values()) else [found._asdict() for found, _ in refusals]
    return {"faults": faults, "board": checked, "seats": seats}


def propose(cities: Json, regions: int | None) -> Json:
    from kilowatt.powergrid.proposals import proposal

    return proposal(cities, regions)


def backdrop(west: float, south: float, east: float, north: float) -> Json:
    from kilowatt.drawing import backdrop

    return backdrop.backdrop(west, south, east, north)


def playtest(board: Json, game: str, players: int, games: int, tallies: list[Mapping[str, float]] | None) -> Json:
    from kilowatt.analysis.playtest import Playtest

    test, began = Playtest(board, game, players, tallies), time.process_time()
    while test.games < games and time.process_time() - began < _PLAYTEST_SECONDS:
        test.play_one_more()
    return {"tallies": test.tallies, "report": test.report()}
