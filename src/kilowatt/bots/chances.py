"""Chances of winning as people are told them. Playouts alone are too sure: real players are less predictable."""

from kilowatt.bots.contract import NO_ESTIMATE, Future, Strategy, share
from kilowatt.bots.search import play_out
from kilowatt.core.protocol import OVER, State

ESTIMATES_PART = 0.6  # of a chance, where the playout has an estimate for the start of the next round


def win_chances(strategy: Strategy, start: State, playouts: int, seed: int) -> list[float]:
    """Each seat's chance of winning from a position."""
    seats = range(start.seats)
    if start.to_move == OVER:
        return [share(start, seat) for seat in seats]
    trust = strategy.trust(start)
    chances = [0.0 for _ in seats]
    for number in range(playouts):
        state, future = start.copy(), Future(seed + number)
        while state.to_move != OVER and state.round == start.round:
            strategy.advance(state, future)
        estimates = [NO_ESTIMATE if state.to_move == OVER else strategy.estimate(state, seat, future) for seat in seats]
        play_out(strategy, state, future)
        for seat in seats:
            chances[seat] += tempered(share(state, seat), estimates[seat], trust, start.seats) / playouts
    return chances


def tempered(win: float, estimate: float, trust: float, seats: int) -> float:
    """The chance that one playout stands for."""
    chance = trust * win + (1 - trust) / seats
    return chance if estimate == NO_ESTIMATE else ESTIMATES_PART * estimate + (1 - ESTIMATES_PART) * chance
