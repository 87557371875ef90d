"""The sums that the page and the terminal do for a reader."""

from kilowatt.core.protocol import Json
from kilowatt.powergrid.position import Position


def aids(state: Position, seat: int | None) -> Json:
    """`routes`: for each city that is open to the seat, the cheapest path to it."""
    if seat is None:
        return {}
    network = state.setting.network
    cities = state.players[seat].cities
    return {
        "routes": {name: network.route(cities, city) for city, name in enumerate(network.names) if city not in cities}
    }
