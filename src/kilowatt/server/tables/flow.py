"""A person's move or word, and all that follows by itself from any change."""

from collections.abc import Sequence

from kilowatt.server.refusals import Refused
from kilowatt.server.tables import ahead, clock, lobby, votes
from kilowatt.server.tables.state import ChatLine, Glance
from kilowatt.server.tables.table import Table
from kilowatt.server.tables.words import LONGEST_CHAT_LINE, harmless

CHAT_LINES_KEPT = 200


def move(table: Table, seat: int, version: int, moves: Sequence[str], now: float) -> None:
    table.require_version(version)
    table.require_turn(seat)
    clock.note_move(table, seat, now)
    table.play(moves, chosen=True)
    votes.note_presence(table, seat)
    table.state.change_seat(seat, notice=None)


def say(table: Table, seat: int, text: str, now: float) -> None:
    shown = harmless(text)[:LONGEST_CHAT_LINE]
    if not shown:
        raise Refused("bad_request", reason="the message is empty")
    number = table.chat[-1].number + 1 if table.chat else 1
    table.chat = (*table.chat, ChatLine(number, seat, shown, round(now * 1000)))[-CHAT_LINES_KEPT:]


def settle(table: Table, now: float, before: Table | None = None) -> None:
    """Do what is due without a bot's thought, so that it is stored together with the change that caused it."""
    state = table.state
    lobby.pick_for_bots(table)
    if state.stage == "playing":
        _act_ahead(table, now)
    if state.vote:
        votes.count(table, now)
        lobby.pick_for_bots(table)
        _act_ahead(table, now)
    if state.stage == "playing" and table.game.to_move is None:
        state.stage = "over"
        state.epoch += 1  # the log now shows all secrets
    if before is None or (before.state.version, before.state.stage) != (state.version, state.stage):
        state.moved_at = now
    state.glance = _glance(table)


def _act_ahead(table: Table, now: float) -> None:
    ahead.drop_outdated(table)
    clock.run(table, now)
    while ahead.act(table):
        ahead.drop_outdated(table)
        clock.run(table, now)


def _glance(table: Table) -> Glance:
    board = table.setup["options"]["board"]
    places = tuple(table.position.places()) if table.state.stage == "over" else None
    name = board if isinstance(board, str) else str(board.get("name", ""))
    return Glance(table.setup["game"], name, table.position.round, table.to_move, places)


def bot_moves_at(table: Table) -> float:
    """Bots wait for the table's pace, and half as long between bids."""
    bidding = table.to_move is not None and table.position.auction_of(table.to_move) is not None
    return table.state.moved_at + table.state.pace / (2 if bidding else 1)


def deadlines(table: Table) -> list[float]:
    """When the clock runs out, and when a vote stops waiting."""
    running, vote = table.state.clock, table.state.vote
    times = [running.deadline if running else None, vote.until if vote else None]
    return [time for time in times if time is not None]


def wake_at(table: Table) -> float | None:
    """When the server must next act with nobody asking."""
    bot = [bot_moves_at(table)] if table.bot_to_move() else []
    return min([*bot, *deadlines(table)], default=None)
