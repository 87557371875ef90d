"""The steps of an imagined game."""

# mypyc: compile

from mypy_extensions import i64

from kilowatt.bots.contract import Course, Future, Plan, Strategy
from kilowatt.core.protocol import OVER, State


def follow(strategy: Strategy, state: State, plan: Plan, future: Future) -> None:
    """Carry out a plan of the seat to move, with others' moves and draws as they come between."""
    seat = state.to_move
    course = Course(plan)
    while state.to_move != OVER and not course.is_over(state, seat):
        if state.to_move != seat:
            strategy.advance(state, future)
            continue
        move = course.next_move(state)
        if move is None:
            return
        state.apply(move)


def play_out(strategy: Strategy, state: State, future: Future) -> i64:
    """Play a state to its end. Returns the number of moves, draws included."""
    moves: i64 = 0
    while state.to_move != OVER:
        moves += strategy.advance(state, future)
    return moves


def estimate_or_play_out(strategy: Strategy, state: State, future: Future) -> list[float]:
    """Each seat's estimate as a round begins. Where the strategy has none, the game is played to its end instead."""
    estimates = [] if state.to_move == OVER else strategy.estimates(state, future)
    if not estimates:
        play_out(strategy, state, future)
    return estimates
