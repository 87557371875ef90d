"""Handling lines, contracts and plants: what actions, building and effects have in common."""

# mypyc: compile

from mypy_extensions import i64

from kilowatt.core.moves import Move
from kilowatt.futureenergy import tasks
from kilowatt.futureenergy.cards import FINISHING_MONEY, SYMBOL_COUNT, Contract
from kilowatt.futureenergy.counts import bit, count, has, one
from kilowatt.futureenergy.player import Holding, Player
from kilowatt.futureenergy.table import Table


def add_empty_links(table: Table, verb: i64, moves: list[Move], but: i64 = -1) -> None:
    for link in range(i64(len(table.lines))):
        if table.owners(link) == 0 and link != but:
            moves.append(table.book.move(verb, link))


def lay_line(table: Table, link: i64) -> None:
    """The active player lays a line. Their last one makes this the last round."""
    player = table.active
    if table.owners(link) == 0:
        table.lined += 1
    table.lines[link] = table.owners(link) | bit(player.seat)
    player.connect(table.board.links[link])
    player.lines_left -= 1
    if player.lines_left == 0 and table.ending == tasks.NOT_ENDING:
        table.ending = tasks.LAST_LINE
        if table.log is not None:
            table.note("last_line", seat=player.seat)


def lift_line(table: Table, link: i64) -> None:
    player = table.active
    table.lines[link] = table.owners(link) & ~bit(player.seat)
    if table.owners(link) == 0:
        table.lined -= 1
    player.lines_left += 1
    player.networks = []
    for other in table.board.links:
        if has(table.owners(other.index), player.seat):
            player.connect(other)


def place_in_offer(table: Table, contract: i64) -> i64:
    """Where a contract lies in the offer, from 0, or -1."""
    for place in range(i64(len(table.offer))):
        if table.offer[place].id == contract:
            return place
    return -1


def take_contract(table: Table, place: i64) -> None:
    """The dearer contracts slide down, and another is drawn while the pile lasts."""
    table.active.hold(table.offer.pop(place))
    if table.pile_size > 0:
        table.ask_chance(tasks.DRAW)


def add_plants(table: Table, player: Player, verb: i64, symbol: i64, moves: list[Move]) -> None:
    """Add a move for each contract of the player's with a plant on `symbol`, or on any symbol for land."""
    for holding in player.holdings:
        for other in range(i64(SYMBOL_COUNT)):
            if (other == symbol or symbol == SYMBOL_COUNT) and count(holding.plants, other):
                moves.append(table.book.move(verb, holding.contract.id, other))


def take_plant(table: Table, player: Player, contract: i64, symbol: i64) -> None:
    """Take a plant off a contract, which is finished at once if that was its last."""
    holdings: list[Holding] = []
    for holding in player.holdings:
        if holding.contract.id != contract:
            holdings.append(holding)
        elif holding.plants != one(symbol):
            holdings.append(Holding(holding.contract, holding.plants - one(symbol)))
        else:
            _finish(table, player, holding.contract)
    player.holdings = holdings
    player.waiting -= one(symbol)


def _finish(table: Table, player: Player, contract: Contract) -> None:
    player.finished |= bit(contract.id)
    player.score += contract.points
    player.money += FINISHING_MONEY
    if table.log is not None:
        table.note(
            "contract_finished", seat=player.seat, contract=contract.id, points=contract.points, money=FINISHING_MONEY
        )
