"""The optional clock. It gives a person so many seconds for each turn, after which a bot stands in."""

from kilowatt.server.tables.state import Clock
from kilowatt.server.tables.table import Table


def run(table: Table, now: float) -> None:
    """Start the clock for a new turn, leave it running in an old one, or hand the seat over when it has run out."""
    state, seat = table.state, table.to_move
    if state.turn_seconds is None or seat is None or table.bot_to_move():
        state.clock = None
    elif state.clock is None or not _times_this_turn(state.clock, table):
        _start(table, seat, now + state.turn_seconds - state.seats[seat].time_owed)
        state.change_seat(seat, time_owed=0)
    elif state.clock.deadline <= now:
        state.change_seat(seat, stand_in=True)
        state.clock = None


def note_move(table: Table, seat: int, now: float) -> None:
    """Call before a person's move, which an undo may take back with the time that was left."""
    if table.state.clock:
        table.state.change_seat(seat, time_left=table.state.clock.deadline - now)


def wind_back(table: Table, seat: int, now: float) -> None:
    """After an undo the seat has the time that it had when it moved, and owes what it has used since."""
    state = table.state
    if state.turn_seconds is None:
        return
    left = state.seats[seat].time_left
    if state.clock and state.clock.seat == seat:
        if _times_this_turn(state.clock, table):
            return
        state.change_seat(seat, time_owed=min(state.turn_seconds, state.turn_seconds - (state.clock.deadline - now)))
    _start(table, seat, now + (state.turn_seconds if left is None else left))


def _start(table: Table, seat: int, deadline: float) -> None:
    table.state.clock = Clock(seat, table.position.round, table.position.phase_name(), deadline)


def _times_this_turn(clock: Clock, table: Table) -> bool:
    return (clock.seat, clock.round, clock.phase) == (table.to_move, table.position.round, table.position.phase_name())
