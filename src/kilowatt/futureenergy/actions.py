"""Actions: laying lines, taking a contract and, in module 2, filling an order."""

# mypyc: compile

from mypy_extensions import i64

from kilowatt.core.moves import Move
from kilowatt.futureenergy import book, cards, effects, pieces, tasks
from kilowatt.futureenergy.cards import KIND_COUNT, OFFER_COSTS, ORDERS, Order
from kilowatt.futureenergy.counts import bit, count, has, one, total
from kilowatt.futureenergy.player import Player
from kilowatt.futureenergy.table import Table


def may_lay(table: Table, verb: i64) -> bool:
    """Whether `line` or `lines` is possible on some link."""
    player = table.active
    needed: i64 = 1 if verb == book.LINE else 2
    if has(table.actions_taken, verb) or player.lines_left < needed or table.empty_links() < needed:
        return False
    return player.money >= laying_cost(verb)


def laying_cost(verb: i64) -> i64:
    return cards.LINE_COST if verb == book.LINE else cards.LINES_COST


def offer_cost(place: i64) -> i64:
    return OFFER_COSTS[place]


def may_take(table: Table, place: i64) -> bool:
    player = table.active
    if has(table.actions_taken, book.CONTRACT):
        return False
    return player.money >= offer_cost(place) and player.plants_left >= table.offer[place].size


def must_take_contract(table: Table) -> bool:
    """A player who begins the actions without a contract must take one first, if any can be taken."""
    if table.actions_taken or table.active.waiting:
        return False
    return any(may_take(table, place) for place in range(len(table.offer)))


def lacking(player: Player, order: Order) -> i64:
    """The tally of an order's tiles for which jokers must stand in."""
    lacks: i64 = 0
    for kind in range(i64(KIND_COUNT)):
        short = count(order.tiles, kind) - count(player.kept, kind)
        if short > 0:
            lacks += short * one(kind)
    return lacks


def may_fill(table: Table, order: Order) -> bool:
    player = table.active
    if not has(table.open_orders, order.id) or has(table.actions_taken, book.ORDER):
        return False
    return player.money >= cards.ORDER_COST and total(lacking(player, order)) <= player.jokers


def legal_moves(table: Table) -> list[Move]:
    moves: list[Move] = []
    if table.task == tasks.SECOND_LINE:
        pieces.add_empty_links(table, book.LINE, moves)
        return moves
    for place in range(i64(len(table.offer))):
        if may_take(table, place):
            moves.append(table.book.move(book.CONTRACT, table.offer[place].id))
    if must_take_contract(table):
        return moves
    if table.open_orders:
        moves.extend([table.book.move(book.ORDER, order.id) for order in ORDERS if may_fill(table, order)])
    if may_lay(table, book.LINE):
        pieces.add_empty_links(table, book.LINE, moves)
    if may_lay(table, book.LINES):
        pieces.add_empty_links(table, book.LINES, moves)
    moves.append(table.book.passing)
    return moves


def allows(table: Table, verb: i64, first: i64) -> bool:
    if table.task == tasks.SECOND_LINE:
        return verb == book.LINE and table.owners(first) == 0
    if verb == book.CONTRACT:
        place = pieces.place_in_offer(table, first)
        return place >= 0 and may_take(table, place)
    if must_take_contract(table):
        return False
    if verb == book.ORDER:
        return may_fill(table, ORDERS[first - 1])
    if verb in (book.LINE, book.LINES):
        return may_lay(table, verb) and table.owners(first) == 0
    return verb == book.PASS


def apply(table: Table, verb: i64, first: i64) -> None:
    if verb == book.PASS:
        table.actions_left = 0
        if table.log is not None:
            table.note("actions_ended", seat=table.active.seat)
        return
    table.actions_left -= 1
    table.actions_taken |= bit(verb)
    if verb == book.CONTRACT:
        _buy_contract(table, first)
    elif verb == book.ORDER:
        _fill_order(table, ORDERS[first - 1])
    else:
        _buy_line(table, verb, first)


def lay_second_line(table: Table, link: i64) -> None:
    if table.log is not None:
        table.note_link("second_line_laid", link)
    pieces.lay_line(table, link)


def _buy_line(table: Table, verb: i64, link: i64) -> None:
    table.active.money -= laying_cost(verb)
    if table.log is not None:
        table.note_link("line_laid" if verb == book.LINE else "lines_laid", link, cost=laying_cost(verb))
    pieces.lay_line(table, link)
    if verb == book.LINES:
        table.ask(tasks.SECOND_LINE)


def _buy_contract(table: Table, contract: i64) -> None:
    place = pieces.place_in_offer(table, contract)
    table.active.money -= offer_cost(place)
    if table.log is not None:
        table.note("contract_taken", seat=table.active.seat, contract=contract, cost=offer_cost(place))
    pieces.take_contract(table, place)


def _fill_order(table: Table, order: Order) -> None:
    player = table.active
    lacks = lacking(player, order)
    player.kept -= order.tiles - lacks
    player.jokers -= total(lacks)
    player.money += order.money - cards.ORDER_COST
    player.score += order.points
    player.filled |= bit(order.id)
    table.open_orders &= ~bit(order.id)
    table.order_filled = order.id
    if table.log is not None:
        figures = {"cost": cards.ORDER_COST, "points": order.points, "money": order.money, "jokers": total(lacks)}
        table.note("order_filled", seat=player.seat, order=order.id, **figures)
    effects.begin(table, order.effect)
