"""Whether the fuel will last until a seat's turn to buy it. Tokens are counted in a byte for each fuel."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from kilowatt.bots.powergrid.outlook import Outlook, byte, demand_of, fuelled_capacity, place_of, stock_of
from kilowatt.powergrid import fuel
from kilowatt.powergrid.plants import FUELS
from kilowatt.powergrid.player import Player

PLENTY: Final = 20


@final
@mypyc_attr(acyclic=True)
class Supplies:
    """What the markets will hold for one seat, on three assumptions."""

    def __init__(self, outlook: Outlook, seat: i64) -> None:
        state = outlook.state
        self.likely: i64 = 0  # if the earlier buyers take what they burn
        self.worst: i64 = 0  # if they fill their plants
        self.next_round: i64 = 0  # if it then buys last
        place = place_of(state, seat)
        for kind in range(i64(FUELS)):
            stock = stock_of(state, kind)
            if stock == 0 and fuel.price(state, state.players[seat], kind) != fuel.SOLD_OUT:
                stock = PLENTY
            needed: i64 = 0  # in half tokens
            room: i64 = 0
            for earlier in range(place + 1, state.seats):
                rival = state.players[state.order[earlier]]
                needed += max(0, byte(demand_of(rival), kind) - 2 * rival.held(kind))
                room += max(0, rival.room(kind))
            later = 2 * (stock + outlook.resupply(kind)) - 2 * byte(outlook.demand, kind)
            later += byte(demand_of(state.players[seat]), kind)
            self.likely += max(0, stock - needed // 2) << 8 * kind
            self.worst += max(0, stock - room) << 8 * kind
            self.next_round += max(0, later // 2) << 8 * kind


def capacity_with(player: Player, tokens: i64) -> i64:
    """What its plants could power with these tokens on top of its own."""
    supplied = Player(player.setting, player)
    supplied.tokens += tokens
    return fuelled_capacity(supplied)


def margin_of(player: Player, tokens: i64) -> i64:
    """The fewest half tokens that would be left of any fuel that it must buy. It is negative where they fall short."""
    demand = demand_of(player)
    least: i64 = PLENTY
    for kind in range(i64(FUELS)):
        missing = byte(demand, kind) - 2 * player.held(kind)
        if missing > 0:
            least = min(least, 2 * byte(tokens, kind) - missing)
    return least
