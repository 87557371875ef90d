"""Set-up, and every draw: tiles, contracts, orders and certificates."""

# mypyc: compile

from mypy_extensions import i64

from kilowatt.core.moves import Move
from kilowatt.futureenergy import book, cards, tasks
from kilowatt.futureenergy.cards import LAND, ORDERS, PILE_CONTRACTS, Tile
from kilowatt.futureenergy.counts import bit, count, has, one, size
from kilowatt.futureenergy.table import Table


def deal(table: Table) -> None:
    """Put the players' pieces in place and fill the bag and the piles."""
    for place, seat in enumerate(table.variant.order):
        player = table.players[seat]
        player.plants_left -= 1
        player.put_plant(table.crew)
        player.hold(cards.START_CONTRACTS[place])
    for kind in range(i64(cards.KIND_COUNT)):
        table.bag += table.variant.tiles_of_each_kind * one(kind)
    for contract in PILE_CONTRACTS:
        table.unseen_contracts |= bit(contract.id)
    if table.variant.has_orders:
        for order in ORDERS:
            table.unseen_orders |= bit(order.id)


def ask_next_draw(table: Table) -> None:
    """Tiles come first, then the offer, then the orders. Asks nothing once all are out."""
    if next_site(table) < len(table.tiles):
        table.ask_chance(tasks.TILE)
    elif len(table.offer) < len(cards.OFFER_COSTS):
        table.ask_chance(tasks.DRAW)
    elif table.unseen_orders and size(table.open_orders) < cards.OPEN_ORDERS:
        table.ask_chance(tasks.REVEAL)


def next_site(table: Table) -> i64:
    return size(table.tiled) + 1


def tile_weight(table: Table, tile: Tile) -> i64:
    """How likely a tile is to come next. The numbered land tiles not yet seen share the odds of their kind."""
    if next_site(table) == 2 and tile.kind == table.tiles[1].kind:
        return 0
    if tile.index > LAND:
        return 0 if has(table.lands_placed, tile.index) else count(table.bag, LAND)
    shares: i64 = len(cards.LAND_NAMES) - size(table.lands_placed)
    return count(table.bag, tile.kind) * max(shares, 1)


def draws(table: Table) -> list[tuple[Move, int]]:
    moves = table.book
    if table.task == tasks.TILE:
        site = next_site(table)
        weights = [(tile.index, int(tile_weight(table, tile))) for tile in table.variant.tiles]
        return [(moves.move(book.TILE, site, tile), weight) for tile, weight in weights if weight]
    if table.task == tasks.DRAW:
        return [(moves.move(book.DRAW, card.id), 1) for card in PILE_CONTRACTS if has(table.unseen_contracts, card.id)]
    if table.task == tasks.REVEAL:
        return [(moves.move(book.REVEAL, order.id), 1) for order in ORDERS if has(table.unseen_orders, order.id)]
    left = table.certificates
    return [(moves.move(book.CO2, value), left.count(value)) for value in sorted(set(left))]


def allows(table: Table, verb: i64, first: i64, second: i64) -> bool:
    if table.task == tasks.TILE:
        tile = tile_numbered(table, second)
        return verb == book.TILE and first == next_site(table) and tile is not None and tile_weight(table, tile) > 0
    if table.task == tasks.DRAW:
        return verb == book.DRAW and has(table.unseen_contracts, first)
    if table.task == tasks.REVEAL:
        return verb == book.REVEAL and has(table.unseen_orders, first)
    return verb == book.CO2 and first in table.certificates


def tile_numbered(table: Table, index: i64) -> Tile | None:
    for tile in table.variant.tiles:
        if tile.index == index:
            return tile
    return None


def apply(table: Table, verb: i64, first: i64, second: i64) -> None:
    if verb == book.DRAW:
        _draw_contract(table, first)
    elif verb == book.CO2:
        _draw_certificate(table, first)
    elif verb == book.REVEAL:
        _reveal_order(table, first)
    else:
        _place_tile(table, first, second)


def _place_tile(table: Table, site: i64, index: i64) -> None:
    tile = tile_numbered(table, index)
    assert tile is not None
    table.tiles[site] = tile
    table.tiled |= bit(site)
    table.bag -= one(tile.kind)
    table.tiles_left += one(tile.kind)
    if index > LAND:
        table.lands_placed |= bit(index)
    if table.log is not None:
        table.note("tile_placed", site=table.site_name(site), tile=tile.name)


def _draw_contract(table: Table, contract: i64) -> None:
    table.offer.append(PILE_CONTRACTS[contract - 1])
    table.unseen_contracts &= ~bit(contract)
    table.pile_size -= 1
    if table.log is not None:
        table.note("contract_drawn", contract=contract)
    if table.pile_size == 0 and table.ending == tasks.NOT_ENDING:
        table.ending = tasks.LAST_CONTRACT
        if table.log is not None:
            table.note("last_contract")


def _reveal_order(table: Table, order: i64) -> None:
    table.unseen_orders &= ~bit(order)
    table.open_orders |= bit(order)
    if table.log is not None:
        table.note("order_revealed", order=order)


def _draw_certificate(table: Table, value: int) -> None:
    table.certificates = table.certificates.copy()
    table.certificates.remove(value)
    table.active.co2 = [*table.active.co2, value]
    if table.log is not None:
        table.note("co2_drawn", seat=table.active.seat, secret=value)
