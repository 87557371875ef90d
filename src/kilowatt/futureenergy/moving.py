"""Moving: the crew goes link by link, paying as it goes, to the first site with a tile."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64

from kilowatt.core.moves import Move
from kilowatt.futureenergy import book, tasks
from kilowatt.futureenergy.cards import LAND, TOLL, Tile
from kilowatt.futureenergy.counts import bit, count, has, members_of
from kilowatt.futureenergy.player import Player
from kilowatt.futureenergy.table import Table, Trail


def toll(owners: i64, seat: i64) -> i64:
    """What a link costs: nothing with an own line, else the toll for each line on it, or once if it is empty."""
    if has(owners, seat):
        return 0
    return 2 * TOLL if owners & (owners - 1) else TOLL


def can_build(player: Player, tile: Tile) -> bool:
    return player.waiting != 0 if tile.kind == LAND else count(player.waiting, tile.kind) > 0


@final
class Scout:
    """Finds out whether a move can still be finished. Each one answers a single question."""

    def __init__(self, table: Table) -> None:
        self.table: Final = table
        self.richest: Final = [-1] * (len(table.tiles) * (table.rides_left + 1))  # by site and rides left

    def finishes(self, site: i64, money: i64, rides: i64) -> bool:
        """Whether the crew, arriving at `site` with this in hand, can build there or beyond."""
        table = self.table
        if money < 0 or has(table.entered, site):
            return False
        if has(table.tiled, site):
            return can_build(table.active, table.tiles[site])
        slot = rides * len(table.tiles) + site
        if self.richest[slot] >= money:
            return False
        self.richest[slot] = money
        for way in table.board.sites[site].exits:
            cost = toll(table.owners(way.link), table.active.seat)
            if self.finishes(way.to, money - cost, rides):
                return True
            if cost > 0 and rides > 0 and self.finishes(way.to, money, rides - 1):
                return True
        return False


def may_step(table: Table, verb: i64, link: i64, site: i64) -> bool:
    """A step is legal only if the move can still be finished with the money and the rail passes in hand."""
    player = table.active
    cost = toll(table.owners(link), player.seat)
    if verb == book.GO:
        return Scout(table).finishes(site, player.money - cost, table.rides_left)
    return cost > 0 and table.rides_left > 0 and Scout(table).finishes(site, player.money, table.rides_left - 1)


def steps(table: Table) -> list[Move]:
    moves: list[Move] = []
    for way in table.board.sites[table.crew].exits:
        if may_step(table, book.GO, way.link, way.to):
            moves.append(table.book.move(book.GO, way.to))
        if may_step(table, book.RIDE, way.link, way.to):
            moves.append(table.book.move(book.RIDE, way.to))
    return moves


def legal_moves(table: Table) -> list[Move]:
    """A player who can move must."""
    return steps(table) or [table.book.passing]


def allows(table: Table, verb: i64, site: i64) -> bool:
    if verb in (book.GO, book.RIDE):
        link = table.board.link_between(table.crew, site)
        return link >= 0 and may_step(table, verb, link, site)
    return verb == book.PASS and not steps(table)


def apply(table: Table, verb: i64, site: i64) -> None:
    player = table.active
    if verb == book.PASS:
        if table.log is not None:
            table.note("stuck", seat=player.seat)
        return
    if verb == book.GO:
        _pay_toll(table, player, site)
    else:
        table.rides_left -= 1
        if table.log is not None:
            table.note("rode", seat=player.seat, site=table.site_name(site))
    table.trail = Trail(table.crew, table.trail)
    table.crew = site
    table.entered |= bit(site)
    if has(table.tiled, site):
        table.phase = tasks.BUILDING
        table.ask(tasks.BUILD)
    else:
        table.ask(tasks.MOVE)


def _pay_toll(table: Table, player: Player, site: i64) -> None:
    owners = table.owners(table.board.link_between(table.crew, site))
    cost = toll(owners, player.seat)
    player.money -= cost
    if cost > 0:
        for other in table.players:
            if has(owners, other.seat):
                other.money += TOLL
    if table.log is not None:
        name = table.site_name(site)
        if cost == 0:
            table.note("went_free", seat=player.seat, site=name)
        elif owners == 0:
            table.note("went_bank", seat=player.seat, site=name, cost=cost)
        else:
            table.note("went_toll", seat=player.seat, site=name, cost=cost, others=members_of(owners))
