"""Playing on quickly, for search and for the hard bot's look ahead."""

# mypyc: compile

from mypy_extensions import i64

from kilowatt.bots.contract import Future
from kilowatt.bots.futureenergy.options import Option, best_of, options_for
from kilowatt.bots.futureenergy.weights import Weights
from kilowatt.core.protocol import CHANCE
from kilowatt.futureenergy import book, tasks
from kilowatt.futureenergy.cards import CERTIFICATES, PILE_CONTRACTS
from kilowatt.futureenergy.counts import has, size
from kilowatt.futureenergy.state import FutureEnergy


def advance(table: FutureEnergy, weights: Weights, future: Future) -> i64:
    """Make one draw or one decision. Returns the number of moves that it took."""
    if table.to_move != CHANCE:
        return carry_out(table, best_of(options_for(table, weights), weights.whim, future.whims))
    if table.task == tasks.DRAW:
        _draw_contract(table, future)
    else:
        table.apply(future.draw(table))
    return 1


def _draw_contract(table: FutureEnergy, future: Future) -> None:
    ticket = future.draws.below(size(table.unseen_contracts))
    for contract in PILE_CONTRACTS:
        if has(table.unseen_contracts, contract.id):
            if ticket == 0:
                table.apply(table.book.move(book.DRAW, contract.id))
                return
            ticket -= 1


def carry_out(table: FutureEnergy, option: Option) -> i64:
    moves = option.moves(table)
    for move in moves:
        table.apply(move)
    return len(moves)


def imagine(table: FutureEnergy, seat: i64, future: Future) -> FutureEnergy:
    """A copy in which the others' certificates are dealt afresh from those that the seat does not hold."""
    other = table.copy()
    unseen = CERTIFICATES.copy()
    for value in table.players[seat].co2:
        unseen.remove(value)
    for player in other.players:
        if player.seat != seat:
            player.co2 = [unseen.pop(future.draws.below(len(unseen))) for _ in player.co2]
    other.certificates = unseen
    return other
