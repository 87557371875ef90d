"""Playing on quickly, for search and for the hard bot's look ahead."""

# mypyc: compile

from mypy_extensions import i64

from kilowatt.bots.contract import Future
from kilowatt.bots.futureenergy.options import Option, best_of, options_for
from kilowatt.bots.futureenergy.style import Style
from kilowatt.core.protocol import CHANCE, OVER
from kilowatt.futureenergy import draws, tasks
from kilowatt.futureenergy.cards import CERTIFICATES
from kilowatt.futureenergy.counts import size
from kilowatt.futureenergy.state import FutureEnergy


def advance(state: FutureEnergy, style: Style, future: Future) -> i64:
    """Make one draw or one decision. Returns the number of moves that it took."""
    if state.to_move != CHANCE:
        return carry_out(state, best_of(options_for(state, style), style.whim, future.whims))
    if state.task == tasks.DRAW:
        state.apply(draws.contract_at(state, future.draws.below(size(state.unseen_contracts))))
    else:
        state.apply(future.draw(state))
    return 1


def finish_turn(state: FutureEnergy, style: Style, future: Future) -> None:
    """Play on, joining included, until the next turn begins or the game is over."""
    active = state.active
    while state.to_move != OVER and state.active is active:
        advance(state, style, future)


def carry_out(state: FutureEnergy, option: Option) -> i64:
    moves = option.moves(state)
    for move in moves:
        state.apply(move)
    return len(moves)


def imagine(state: FutureEnergy, seat: i64, future: Future) -> FutureEnergy:
    """A copy in which the others' certificates are dealt afresh from those that the seat does not hold."""
    other = state.copy()
    unseen = CERTIFICATES.copy()
    for value in state.players[seat].co2:
        unseen.remove(value)
    for player in other.players:
        if player.seat != seat:
            player.co2 = [unseen.pop(future.draws.below(len(unseen))) for _ in player.co2]
    other.certificates = unseen
    return other
