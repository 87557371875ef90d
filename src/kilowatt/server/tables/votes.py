"""What needs everybody's consent: an undo past other people's moves, and handing an absent person's seat to a bot."""

from collections.abc import Collection
from dataclasses import replace

from kilowatt.server.refusals import Refused
from kilowatt.server.tables import undo
from kilowatt.server.tables.state import Vote
from kilowatt.server.tables.table import Table

PATIENCE = 120  # seconds that a hand-over waits for people who are not connected; else two absentees would block it


def ask_undo(table: Table, seat: int, version: int, now: float) -> None:
    """Bots may have moved since `version`, as quick ones always will have. A person's move or undo makes it stale."""
    if not table.state.steady_since <= version <= table.state.version:
        raise Refused("stale", version=table.state.version)
    how, length = undo.how(table, seat), undo.last_choice(table, seat)
    if how is None:
        raise Refused("nothing_to_undo")
    if how == "free":
        undo.go_back(table, seat, length, now)
    else:
        _open(table, Vote(table.revision, "undo", seat, seat, undo.others_present(table, seat), move=length))


def ask_hand_over(table: Table, by: int, seat: int, now: float) -> None:
    if table.state.stage != "regions":
        table.require_playing()
    if seat not in table.state.people():
        raise Refused("bad_request", reason="that seat is not a person's")
    waiting = undo.others_present(table, by, seat)
    if by == seat or not waiting:
        table.state.change_seat(seat, stand_in=True)
    else:
        _open(table, Vote(table.revision, "hand_over", by, seat, waiting, until=now + PATIENCE))


def _open(table: Table, vote: Vote) -> None:
    if table.state.vote:
        raise Refused("vote_running")
    table.state.vote = vote


def cast(table: Table, seat: int, vote_id: int, agree: bool) -> None:
    vote = table.state.vote
    if vote is None or vote.id != vote_id:
        raise Refused("too_late")
    waiting = tuple(other for other in vote.waiting if other != seat)
    table.state.vote = replace(vote, waiting=waiting) if agree else None


def stop_waiting(table: Table, connected: Collection[int], now: float) -> None:
    vote = table.state.vote
    if vote and vote.until is not None and vote.until <= now:
        waiting = tuple(seat for seat in vote.waiting if seat in connected)
        table.state.vote = replace(vote, waiting=waiting, until=None)


def note_presence(table: Table, seat: int) -> None:
    """A person who moves is not absent, and by playing on has declined an undo."""
    vote = table.state.vote
    if vote and (vote.seat == seat or (vote.kind == "undo" and seat in vote.waiting)):
        table.state.vote = None
    table.state.change_seat(seat, stand_in=False)


def count(table: Table, now: float) -> None:
    """Carry out a vote for which nobody is waited for any longer."""
    vote = table.state.vote
    if vote is None:
        return
    present = undo.others_present(table)
    if table.game.to_move is None:
        table.state.vote = None
    elif waiting := tuple(seat for seat in vote.waiting if seat in present):
        table.state.vote = replace(vote, waiting=waiting)
    elif vote.move is not None:
        undo.go_back(table, vote.seat, vote.move, now)
    else:
        table.state.change_seat(vote.seat, stand_in=True)
        table.state.vote = None
