"""Legal moves that a player is likely to regret, for the page to ask about."""

from typing import cast

from kilowatt.core.moves import Move
from kilowatt.core.protocol import Json
from kilowatt.futureenergy import book, building, moving, standings, tasks
from kilowatt.futureenergy.book import first_of, verb_of
from kilowatt.futureenergy.cards import CERTIFICATES, KINDS
from kilowatt.futureenergy.counts import has
from kilowatt.futureenergy.table import Table


def slips(table: Table, legal: list[Move], reader: int | None) -> dict[str, Json]:
    """Nothing is a slip if every other move is one too."""
    found = {str(move): slip for move in legal if (slip := _slip(table, move, reader))}
    return found if len(found) < len(legal) else {}


def _slip(table: Table, move: Move, reader: int | None) -> Json | None:
    if table.task == tasks.MOVE:
        return _spare_tile(table, move)
    if verb_of(move) not in (book.LINE, book.LINES, book.CONTRACT) or table.task in (tasks.SECOND_LINE, tasks.RELAY):
        return None
    after = cast(Table, table.copy())
    after.apply(move)
    if ends_game(table, move) and (behind := _points_behind(after, table.active.seat, reader)) > 0:
        return {"code": "ends_game_behind", "points": behind}
    if table.task == tasks.ACTION and not _can_still_move(after) and moving.steps(table):
        return {"code": "strands_crew"}
    return None


def _spare_tile(table: Table, move: Move) -> Json | None:
    site = first_of(move)
    if verb_of(move) == book.PASS or table.variant.has_orders or not has(table.tiled, site):
        return None
    tile = table.tiles[site]
    return {"code": "spare_tile", "kind": KINDS[tile.kind]} if building.is_spare(table.active, tile) else None


def ends_game(table: Table, move: Move) -> bool:
    """Whether a legal move would make this the last round."""
    verb = verb_of(move)
    if table.ending != tasks.NOT_ENDING:
        return False
    if verb == book.CONTRACT:
        return table.pile_size == 1
    return (verb, table.active.lines_left) in ((book.LINE, 1), (book.LINES, 2))


def _points_behind(table: Table, seat: int, reader: int | None) -> int:
    """Certificates that the reader may not know count as the lowest."""
    sheets = [standings.sheet(table, player, reader) for player in table.players]
    totals = [row["total"] + (min(CERTIFICATES) * row["certificates"] if row["co2"] is None else 0) for row in sheets]
    return int(max(totals) - totals[seat])


def _can_still_move(table: Table) -> bool:
    """Whether the crew can move, with a second line that is paid for laid where it helps."""
    if moving.steps(table):
        return True
    if table.task == tasks.SECOND_LINE:
        for line in table.legal_moves():
            after = cast(Table, table.copy())
            after.apply(line)
            if moving.steps(after):
                return True
    return False
