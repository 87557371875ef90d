"""Why a move is refused. These are worked out only after `allows` has said no."""

from kilowatt.core.errors import IllegalMove
from kilowatt.core.moves import Move
from kilowatt.futureenergy import actions, book, cards, effects, moving, pieces, setup, tasks
from kilowatt.futureenergy.book import VERBS, first_of, second_of, verb_of
from kilowatt.futureenergy.cards import KINDS, LAND
from kilowatt.futureenergy.counts import has, total
from kilowatt.futureenergy.routes import ANY_PRICE, survey
from kilowatt.futureenergy.table import Table
from kilowatt.futureenergy.texts import refuse

_VERBS_OF_TASK = {
    tasks.TILE: (book.TILE,),
    tasks.DRAW: (book.DRAW,),
    tasks.REVEAL: (book.REVEAL,),
    tasks.CO2: (book.CO2,),
    tasks.ACTION: (book.PASS, book.LINE, book.LINES, book.CONTRACT, book.ORDER),
    tasks.SECOND_LINE: (book.LINE,),
    tasks.MOVE: (book.PASS, book.GO, book.RIDE),
    tasks.BUILD: (book.BUILD,),
    tasks.JOIN: (book.BUILD,),
}


def refusal(table: Table, move: Move) -> IllegalMove:
    task = table.task
    verb, first, second = verb_of(move), first_of(move), second_of(move)
    if verb not in _VERBS_OF_TASK.get(task, (effects.verb_for(task),)):
        return _out_of_turn(table)
    if task <= tasks.CO2:
        return _draw(table, verb, first, second)
    if task == tasks.ACTION:
        return action(table, verb, first) or _link(table, "link_taken", first)
    if task == tasks.MOVE:
        return refuse("must_move") if verb == book.PASS else _step(table, verb, first)
    if verb in (book.BUILD, book.CLEAR):
        return _plant(table, first, second)
    if verb == book.CONTRACT:
        return _contract(table, first)
    if verb == book.SWAP:
        return _swap(table, first)
    return _line(table, first)


def _out_of_turn(table: Table) -> IllegalMove:
    task, figures = table.task, {}
    if task == tasks.TILE:
        figures["site"] = table.site_name(setup.next_site(table))
    elif task in (tasks.BUILD, tasks.JOIN, tasks.SECOND_SWAP):
        figures["site"] = table.site_name(table.chosen if task == tasks.SECOND_SWAP else table.crew)
    if task == tasks.JOIN:
        figures["symbol"] = KINDS[table.symbol]
    return refuse(f"asked_{tasks.TASKS[task]}", **figures)


def _draw(table: Table, verb: int, first: int, second: int) -> IllegalMove:
    if verb == book.DRAW:
        return refuse("contract_seen", contract=first)
    if verb == book.REVEAL:
        return refuse("order_seen", order=first)
    if verb == book.CO2:
        return refuse("certificate_gone", value=first)
    if first != setup.next_site(table):
        return _out_of_turn(table)
    tile = setup.tile_numbered(table, second)
    if tile is None:
        return refuse("tile_not_in_game", tile=cards.TILE_NAMES[second])
    if first == 2 and tile.kind == table.tiles[1].kind:
        return refuse("tile_like_neighbour", site=table.site_name(1), kind=KINDS[tile.kind])
    return refuse("tile_gone", tile=tile.name if has(table.lands_placed, second) else KINDS[tile.kind])


def action(table: Table, verb: int, first: int) -> IllegalMove | None:
    """Why a contract or an order is refused, or why no line may be bought at all."""
    if verb == book.ORDER and not table.variant.has_orders:
        return refuse("no_orders")
    if verb != book.CONTRACT and actions.must_take_contract(table):
        return refuse("contract_first")
    if has(table.actions_taken, verb):
        return refuse("action_repeated", action=VERBS[verb])
    if verb == book.CONTRACT:
        return _contract(table, first)
    return _order(table, first) if verb == book.ORDER else _laying(table, verb)


def _laying(table: Table, verb: int) -> IllegalMove | None:
    player, needed, cost = table.active, 1 if verb == book.LINE else 2, actions.laying_cost(verb)
    if player.lines_left < needed:
        return refuse("no_lines_left", needed=needed, left=player.lines_left)
    if table.empty_links() < needed:
        return refuse("no_empty_links", needed=needed, left=table.empty_links())
    return refuse(f"{VERBS[verb]}_too_dear", cost=cost, money=player.money) if player.money < cost else None


def _contract(table: Table, contract: int) -> IllegalMove:
    player, place = table.active, pieces.place_in_offer(table, contract)
    if place < 0:
        return refuse("not_on_offer", contract=contract)
    if player.plants_left < table.offer[place].size:
        return refuse("too_few_plants", contract=contract, needed=table.offer[place].size, left=player.plants_left)
    return refuse("contract_too_dear", contract=contract, cost=actions.offer_cost(place), money=player.money)


def _order(table: Table, order: int) -> IllegalMove:
    player = table.active
    if not has(table.open_orders, order):
        return refuse("order_not_open", order=order)
    lacking = total(actions.lacking(player, cards.ORDERS[order - 1]))
    if lacking > player.jokers:
        return refuse("too_few_tiles", order=order, lacking=lacking, jokers=player.jokers)
    return refuse("order_too_dear", cost=cards.ORDER_COST, money=player.money)


def _step(table: Table, verb: int, site: int) -> IllegalMove:
    player, name = table.active, table.site_name(site)
    link = table.board.link_between(table.crew, site)
    if has(table.entered, site):
        return refuse("entered_twice", site=name)
    if link < 0:
        return refuse("not_neighbour", crew=table.site_name(table.crew), site=name)
    cost, rides = moving.toll(table.owners(link), player.seat), table.rides_left
    if verb == book.RIDE:
        if rides == 0 or cost == 0:
            return refuse("no_rail_pass") if rides == 0 else refuse("ride_is_free", site=name)
        cost, rides = 0, rides - 1
    if has(table.tiled, site) and not moving.can_build(player, table.tiles[site]):
        return unbuildable(table, site)
    if cost > player.money:
        return refuse("step_too_dear", site=name, cost=cost, money=player.money)
    stops = survey(table, site, ANY_PRICE, rides)
    prices = [stop.price() for stop in stops if moving.can_build(player, table.tiles[stop.site])]
    if not prices:
        return refuse("dead_end", site=name)
    return refuse("cannot_finish", site=name, cost=cost + min(prices), money=player.money)


def unbuildable(table: Table, site: int) -> IllegalMove:
    kind = table.tiles[site].kind
    if kind == LAND:
        return refuse("no_contract_for_land", site=table.site_name(site))
    return refuse("no_plant_for_tile", site=table.site_name(site), symbol=KINDS[kind])


def _plant(table: Table, contract: int, symbol: int) -> IllegalMove:
    player = table.players[table.to_move]
    if all(holding.contract.id != contract for holding in player.holdings):
        return refuse("not_your_contract", contract=contract)
    if not player.has_plant(contract, symbol):
        return refuse("symbol_empty", contract=contract, symbol=KINDS[symbol])
    needed = table.tiles[table.crew].kind if table.task == tasks.BUILD else table.symbol
    return refuse("wrong_symbol", needed=KINDS[needed], symbol=KINDS[symbol])


def _swap(table: Table, site: int) -> IllegalMove:
    if not has(table.tiled, site):
        return refuse("no_tile_there", site=table.site_name(site))
    return refuse("same_kind", kind=KINDS[table.tiles[site].kind])


def _line(table: Table, link: int) -> IllegalMove:
    if table.task == tasks.LIFT:
        return _link(table, "not_your_line", link)
    if table.task == tasks.FREE_LINE:
        return _link(table, "own_line_there" if has(table.owners(link), table.active.seat) else "link_full", link)
    return refuse("same_link") if link == table.chosen else _link(table, "link_taken", link)


def _link(table: Table, code: str, link: int) -> IllegalMove:
    a, b = table.board.links[link].name.split()
    return refuse(code, a=a, b=b)
