"""Chances of winning as people are told them. benchmarks/calibration.py checks them against real games."""

# mypyc: compile

import math
from typing import Final

from kilowatt.bots.contract import Future, Strategy, share
from kilowatt.bots.playouts import estimate_or_play_out
from kilowatt.core.protocol import OVER, State

SHARPNESS: Final = 1.12  # estimates give credit for coming close, so a leader wins more often than they say


def win_chances(strategy: Strategy, start: State, playouts: int, seed: int) -> list[float]:
    """Each seat's chance of winning from a position."""
    if start.to_move == OVER:
        return [share(start, seat) for seat in range(start.seats)]
    chances = [0.0 for _ in range(start.seats)]
    for number in range(playouts):
        state, future = start.copy(), Future(seed + number)
        strategy.finish_round(state, start, future)
        for seat, chance in enumerate(as_told(strategy, start, state, estimate_or_play_out(strategy, state, future))):
            chances[seat] += chance / playouts
    return chances


def as_told(strategy: Strategy, start: State, end: State, estimates: list[float]) -> list[float]:
    """The chances that one playout stands for. Its result alone is too sure: real players are less predictable."""
    if estimates:
        odds = [math.pow(estimate, SHARPNESS) for estimate in estimates]
        total = math.fsum(odds)
        return [each / total for each in odds]
    trust = strategy.trust(start)
    return [trust * share(end, seat) + (1 - trust) / int(end.seats) for seat in range(end.seats)]
