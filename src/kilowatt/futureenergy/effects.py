"""The effects of tiles and orders that ask for a choice or a draw."""

# mypyc: compile

from mypy_extensions import i64

from kilowatt.core.moves import Move
from kilowatt.futureenergy import book, cards, pieces, tasks
from kilowatt.futureenergy.cards import EFFECTS, KINDS, LAND, OIL
from kilowatt.futureenergy.counts import count, has, kinds_in
from kilowatt.futureenergy.table import NOWHERE, Table


def begin(table: Table, effect: i64) -> None:
    """Ask for the effect's choice or draw. It is skipped if there is nothing to choose."""
    if effect == cards.NO_EFFECT:
        return
    table.effect = effect
    if not is_possible(table, effect):
        if table.log is not None:
            table.note("effect_skipped", seat=table.active.seat, effect=EFFECTS[effect])
    elif effect == cards.DRAW_CO2:
        table.ask_chance(tasks.CO2)
    elif effect == cards.LAY_FREE_LINE:
        table.ask(tasks.FREE_LINE)
    elif effect == cards.CLEAR_PLANT:
        table.ask(tasks.CLEAR)
    elif effect == cards.BUILD_ON_OIL:
        table.oil_left = cards.OIL_PLANTS
        table.ask(tasks.OIL)
    elif effect == cards.TAKE_FREE_CONTRACT:
        table.ask(tasks.FREE_CONTRACT)
    else:
        table.ask(tasks.LIFT if effect == cards.SHIFT_LINE else tasks.SWAP)


def is_possible(table: Table, effect: i64) -> bool:
    player = table.active
    if effect == cards.DRAW_CO2:
        return len(table.certificates) > 0
    if effect == cards.LAY_FREE_LINE:
        return player.lines_left > 0 and any(takes_free_line(table, link) for link in range(len(table.lines)))
    if effect == cards.CLEAR_PLANT:
        return player.waiting != 0
    if effect == cards.BUILD_ON_OIL:
        return count(player.waiting, OIL) > 0
    if effect == cards.TAKE_FREE_CONTRACT:
        return any(contract.size <= player.plants_left for contract in table.offer)
    if effect == cards.SHIFT_LINE:
        return player.lines_left < cards.LINES_EACH and table.empty_links() > 0
    return kinds_in(table.tiles_left) > 1


def takes_free_line(table: Table, link: i64) -> bool:
    """A free line goes on a link that is empty or holds exactly one line, another player's."""
    owners = table.owners(link)
    return owners & (owners - 1) == 0 and not has(owners, table.active.seat)


def may_decline(task: i64) -> bool:
    return task < tasks.RELAY


def legal_moves(table: Table) -> list[Move]:
    task = table.task
    moves: list[Move] = []
    if task == tasks.CLEAR:
        pieces.add_plants(table, table.active, book.CLEAR, LAND, moves)
    elif task == tasks.OIL:
        pieces.add_plants(table, table.active, book.BUILD, OIL, moves)
    elif task == tasks.FREE_CONTRACT:
        ids = [contract.id for contract in table.offer]
        moves = [table.book.move(book.CONTRACT, first) for first in ids if allows(table, book.CONTRACT, first, 0)]
    else:
        verb = verb_for(task)
        for first in range(i64(len(table.tiles) if verb == book.SWAP else len(table.lines))):
            if allows(table, verb, first, 0):
                moves.append(table.book.move(verb, first))
    if may_decline(task):
        moves.append(table.book.passing)
    return moves


def verb_for(task: i64) -> i64:
    """The verb that answers an effect's question."""
    if task in (tasks.FREE_LINE, tasks.RELAY):
        return book.LINE
    if task == tasks.CLEAR:
        return book.CLEAR
    if task == tasks.OIL:
        return book.BUILD
    if task == tasks.FREE_CONTRACT:
        return book.CONTRACT
    return book.LIFT if task == tasks.LIFT else book.SWAP


def allows(table: Table, verb: i64, first: i64, second: i64) -> bool:
    task = table.task
    player = table.active
    if verb != verb_for(task):
        return verb == book.PASS and may_decline(task)
    if task == tasks.FREE_LINE:
        return takes_free_line(table, first)
    if task == tasks.CLEAR:
        return player.has_plant(first, second)
    if task == tasks.OIL:
        return second == OIL and player.has_plant(first, second)
    if task == tasks.FREE_CONTRACT:
        place = pieces.place_in_offer(table, first)
        return place >= 0 and table.offer[place].size <= player.plants_left
    if task == tasks.LIFT:
        return has(table.owners(first), player.seat)
    if task == tasks.RELAY:
        return table.owners(first) == 0 and first != table.chosen
    if not has(table.tiled, first):
        return False
    return task == tasks.SWAP or table.tiles[first].kind != table.tiles[table.chosen].kind


def apply(table: Table, task: i64, verb: i64, first: i64, second: i64) -> None:
    if verb == book.PASS:
        table.oil_left = 0
        if table.log is not None:
            table.note("effect_declined", seat=table.active.seat, effect=EFFECTS[table.effect])
    elif verb == book.LINE:
        table.chosen = NOWHERE
        if table.log is not None:
            table.note_link("line_relaid" if task == tasks.RELAY else "free_line_laid", first)
        pieces.lay_line(table, first)
    elif task == tasks.CLEAR:
        _clear(table, first, second)
    elif task == tasks.OIL:
        _build_on_oil(table, first)
    elif task == tasks.FREE_CONTRACT:
        if table.log is not None:
            table.note("free_contract_taken", seat=table.active.seat, contract=first)
        pieces.take_contract(table, pieces.place_in_offer(table, first))
    elif task == tasks.LIFT:
        _lift(table, first)
    elif task == tasks.SWAP:
        _begin_swap(table, first)
    else:
        _swap(table, table.chosen, first)


def _clear(table: Table, contract: i64, symbol: i64) -> None:
    if table.log is not None:
        table.note("cleared", seat=table.active.seat, contract=contract, symbol=KINDS[symbol])
    table.active.plants_left += 1
    pieces.take_plant(table, table.active, contract, symbol)


def _build_on_oil(table: Table, contract: i64) -> None:
    player = table.active
    if table.log is not None:
        table.note("oil_built", seat=player.seat, site=table.site_name(table.crew), contract=contract)
    player.put_plant(table.crew)
    pieces.take_plant(table, player, contract, OIL)
    table.oil_left = table.oil_left - 1 if count(player.waiting, OIL) else 0
    if table.oil_left:
        table.ask(tasks.OIL)


def _lift(table: Table, link: i64) -> None:
    if table.log is not None:
        table.note_link("line_lifted", link)
    pieces.lift_line(table, link)
    table.chosen = link
    table.ask(tasks.RELAY)


def _begin_swap(table: Table, site: i64) -> None:
    if table.log is not None:
        table.note("swap_begun", seat=table.active.seat, site=table.site_name(site))
    table.chosen = site
    table.ask(tasks.SECOND_SWAP)


def _swap(table: Table, a: i64, b: i64) -> None:
    table.tiles[a], table.tiles[b] = table.tiles[b], table.tiles[a]
    table.chosen = NOWHERE
    if table.log is not None:
        table.note("swapped", seat=table.active.seat, a=table.site_name(a), b=table.site_name(b))
