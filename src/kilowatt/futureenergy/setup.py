"""Set-up: the pieces, the bag and the piles, and the order of the first draws."""

# mypyc: compile

from mypy_extensions import i64

from kilowatt.futureenergy import cards, tasks
from kilowatt.futureenergy.cards import ORDERS, PILE_CONTRACTS
from kilowatt.futureenergy.counts import bit, one, size
from kilowatt.futureenergy.draws import next_site
from kilowatt.futureenergy.position import Position


def deal(state: Position) -> None:
    """Put the players' pieces in place and fill the bag and the piles."""
    for place, seat in enumerate(state.setting.order):
        player = state.players[seat]
        player.money += state.setting.extra_money[seat]
        player.plants_left -= 1
        player.put_plant(state.crew)
        player.hold(cards.START_CONTRACTS[place])
    for kind in range(i64(cards.KIND_COUNT)):
        state.bag += state.setting.tiles_of_each_kind * one(kind)
    for contract in PILE_CONTRACTS:
        state.unseen_contracts |= bit(contract.id)
    if state.setting.has_orders:
        for order in ORDERS:
            state.unseen_orders |= bit(order.id)


def ask_next_draw(state: Position) -> None:
    """Tiles come first, then the offer, then the orders. Asks nothing once all are out."""
    if next_site(state) < len(state.tiles):
        state.ask_chance(tasks.TILE)
    elif len(state.offer) < len(cards.OFFER_COSTS):
        state.ask_chance(tasks.DRAW)
    elif state.unseen_orders and size(state.open_orders) < cards.OPEN_ORDERS:
        state.ask_chance(tasks.REVEAL)
