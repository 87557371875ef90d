"""The hard bot's look ahead."""

# mypyc: compile

from typing import Final

from mypy_extensions import i64

from kilowatt.bots.contract import Future
from kilowatt.bots.futureenergy.options import Option, options_for
from kilowatt.bots.futureenergy.plans import ranked
from kilowatt.bots.futureenergy.playouts import advance, carry_out, imagine
from kilowatt.bots.futureenergy.weights import Weights
from kilowatt.core.protocol import OVER
from kilowatt.futureenergy import tasks
from kilowatt.futureenergy.state import FutureEnergy

CANDIDATES: Final = 8
FUTURES: Final = 3


def margin(table: FutureEnergy, seat: i64) -> float:
    """By how many points a seat has beaten its best rival. Money counts a little, since it breaks ties."""
    own = rival = 0.0
    for player in table.players:
        points = float(player.score) + float(player.money) / 100.0
        if player.seat == seat:
            own = points
        else:
            rival = max(rival, points)
    return own - rival


def hard_choice(table: FutureEnergy, weights: Weights) -> Option:
    """The best option by the rules of thumb or, in the last round, by playing the best few to the end."""
    options = ranked(options_for(table, weights))[:CANDIDATES]
    if len(options) == 1 or table.ending == tasks.NOT_ENDING:
        return options[0]
    margins = [sum([_try(table, option, weights, seed) for seed in range(FUTURES)]) for option in options]
    return options[margins.index(max(margins))]


def _try(table: FutureEnergy, option: Option, weights: Weights, seed: i64) -> float:
    future = Future(seed)
    trial = imagine(table, table.to_move, future)
    carry_out(trial, option)
    while trial.to_move != OVER:
        advance(trial, weights, future)
    return margin(trial, table.to_move)
