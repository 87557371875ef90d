"""Building on the tile that the crew has reached, and joining the builder."""

# mypyc: compile

from mypy_extensions import i64

from kilowatt.core.moves import Move
from kilowatt.futureenergy import book, cards, effects, pieces, tasks
from kilowatt.futureenergy.cards import JOIN_COST, KINDS, LAND, NO_TILE, Tile
from kilowatt.futureenergy.counts import bit, count, one
from kilowatt.futureenergy.player import Player
from kilowatt.futureenergy.table import Table


def legal_builds(table: Table) -> list[Move]:
    moves: list[Move] = []
    pieces.add_plants(table, table.active, book.BUILD, table.tiles[table.crew].kind, moves)
    return moves


def allows_build(table: Table, verb: i64, contract: i64, symbol: i64) -> bool:
    kind = table.tiles[table.crew].kind
    return verb == book.BUILD and (kind == symbol or kind == LAND) and table.active.has_plant(contract, symbol)


def build(table: Table, contract: i64, symbol: i64) -> None:
    player = table.active
    tile = table.tiles[table.crew]
    table.tiles[table.crew] = NO_TILE
    table.tiled &= ~bit(table.crew)
    table.tiles_left -= one(tile.kind)
    table.tile_taken = tile
    table.symbol = symbol
    if table.log is not None:
        site = table.site_name(table.crew)
        table.note("built", seat=player.seat, site=site, tile=tile.name, contract=contract, symbol=KINDS[symbol])
    player.put_plant(table.crew)
    pieces.take_plant(table, player, contract, symbol)
    _take_tile(table, player, tile)


def has_room_for(player: Player, tile: Tile) -> bool:
    """Whether the tile would stay with the player as an investor, an engineer or a rail pass."""
    if tile.effect == cards.HIRE_INVESTOR:
        return player.investors < cards.MOST_INVESTORS
    if tile.effect == cards.HIRE_ENGINEER:
        return player.engineers < cards.MOST_ENGINEERS
    return tile.effect == cards.GAIN_RAIL_PASS and player.rail_passes < cards.MOST_RAIL_PASSES


def is_spare(player: Player, tile: Tile) -> bool:
    """Whether the tile would be a third investor, engineer or rail pass, which does nothing."""
    return cards.HIRE_INVESTOR <= tile.effect <= cards.GAIN_RAIL_PASS and not has_room_for(player, tile)


def _take_tile(table: Table, player: Player, tile: Tile) -> None:
    if has_room_for(player, tile):
        _put_to_use(table, player, tile)
        return
    player.money += tile.money
    player.score += tile.points
    if table.variant.has_orders:
        player.kept += one(tile.kind)
    if table.log is not None:
        _note_tile(table, player, tile)
    if not is_spare(player, tile):
        effects.begin(table, tile.effect)


def _put_to_use(table: Table, player: Player, tile: Tile) -> None:
    if tile.effect == cards.HIRE_INVESTOR:
        player.investors += 1
        event = "investor_hired"
    elif tile.effect == cards.HIRE_ENGINEER:
        player.engineers += 1
        event = "engineer_hired"
    else:
        player.rail_passes += 1
        event = "rail_pass_gained"
    if table.log is not None:
        table.note(event, seat=player.seat)


def _note_tile(table: Table, player: Player, tile: Tile) -> None:
    if is_spare(player, tile):
        table.note("tile_spare", seat=player.seat, kind=KINDS[tile.kind])
    if table.variant.has_orders:
        table.note("tile_kept", seat=player.seat, kind=KINDS[tile.kind])
    if tile.money:
        table.note("land_paid", seat=player.seat, money=tile.money)
    if tile.points:
        table.note("land_scored", seat=player.seat, points=tile.points)


def can_join(player: Player, symbol: i64) -> bool:
    return player.money >= JOIN_COST and count(player.waiting, symbol) > 0


def ask_next_joiner(table: Table) -> None:
    """Ask the next player in turn order who can join. Asks nothing once the question is back at the builder."""
    seat: i64 = table.variant.next_seat[table.asked]
    while seat != table.active.seat:
        if can_join(table.players[seat], table.symbol):
            table.task = tasks.JOIN
            table.to_move = table.asked = seat
            return
        seat = table.variant.next_seat[seat]


def legal_joins(table: Table) -> list[Move]:
    moves: list[Move] = []
    pieces.add_plants(table, table.players[table.to_move], book.BUILD, table.symbol, moves)
    moves.append(table.book.passing)
    return moves


def allows_join(table: Table, verb: i64, contract: i64, symbol: i64) -> bool:
    if verb == book.BUILD:
        return symbol == table.symbol and table.players[table.to_move].has_plant(contract, symbol)
    return verb == book.PASS


def answer_join(table: Table, verb: i64, contract: i64) -> None:
    """Once one player has joined, nobody else is asked."""
    player = table.players[table.to_move]
    if verb == book.PASS:
        if table.log is not None:
            table.note("join_declined", seat=player.seat)
        ask_next_joiner(table)
        return
    player.money -= JOIN_COST
    table.active.money += JOIN_COST
    if table.log is not None:
        figures = {"site": table.site_name(table.crew), "contract": contract, "symbol": KINDS[table.symbol]}
        table.note("joined", seat=player.seat, other=table.active.seat, cost=JOIN_COST, **figures)
    player.put_plant(table.crew)
    pieces.take_plant(table, player, contract, table.symbol)
    if table.variant.has_orders:
        player.jokers += 1
        if table.log is not None:
            table.note("joker_earned", seat=player.seat)
