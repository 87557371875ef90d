"""Once in a game, a player may begin anew without a path (19.3).

It remembers a byte for each seat: the city that it founded, plus 1.
"""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64

from kilowatt.core import checks
from kilowatt.core.errors import IllegalMove, refuse
from kilowatt.core.protocol import Json, Shape
from kilowatt.powergrid import building, refusals
from kilowatt.powergrid.entries import Entry
from kilowatt.powergrid.hooks import SpecialRule
from kilowatt.powergrid.position import Position
from kilowatt.powergrid.setup import Setup

SUMMARY: Final = "Once in the game you may found a second network, for just a slot, in one of {cities}."
REFUSALS: Final = {
    "found_once": "you have founded your second network already",
    "found_needs_city": "build your first city before you found a second network",
    "found_elsewhere": "a second network cannot begin in {city}, only in {cities}",
}
EVENTS: Final = {"founded": "{seat} founds a second network in {city} for {price}."}

SOMEWHERE: Final = 255  # a `start` position does not say where


@final
class SecondNetwork(SpecialRule):
    verb = "found"
    names_city = True
    during = "build"
    player_keys: tuple[str, ...] = ("second_network",)

    def __init__(self, entry: Entry) -> None:
        super().__init__(entry)
        self.names: Final = entry.cities("cities")
        self.cities: list[int] = []  # those in play

    def prepare(self, setup: Setup) -> None:
        self.cities = [city for city, name in enumerate(setup.cities) if name in self.names]

    def founded(self, state: Position, seat: int) -> int:
        return self.recall(state) >> 8 * seat & 255

    def _note(self, state: Position, seat: int, founded: int) -> None:
        self.remember(state, self.recall(state) | founded << 8 * seat)

    def may_found(self, state: Position, seat: int) -> bool:
        player = state.players[seat]
        return self.founded(state, seat) == 0 and len(player.cities) > 0 and building.houses_left(player) > 0

    def price(self, state: Position, seat: int, city: int) -> int:
        """What founding there would cost a seat, or CLOSED."""
        if city not in self.cities or not self.may_found(state, seat) or state.players[seat].has(city):
            return building.CLOSED
        return building.slot_price(state, city)

    def cost(self, state: Position, subject: i64) -> i64:
        return self.price(state, state.to_move, subject)

    def is_legal(self, state: Position, subject: i64) -> bool:
        cost = self.cost(state, subject)
        return cost != building.CLOSED and cost <= state.mover().money

    def play(self, state: Position, subject: i64) -> None:
        cost = self.cost(state, subject)
        self._note(state, state.to_move, subject + 1)
        if state.log is not None:
            state.tell("founded", seat=state.to_move, city=state.setting.network.names[subject], price=cost)
        building.buy_house(state, subject, cost)

    def refusal(self, state: Position, kind: i64, subject: i64) -> IllegalMove | None:
        names = state.setting.network.names
        if kind != self.kind:
            return None
        if self.founded(state, state.to_move) != 0:
            return refuse(REFUSALS, "found_once")
        if not state.mover().cities:
            return refuse(REFUSALS, "found_needs_city")
        if subject not in self.cities:
            cities = ", ".join([names[city] for city in self.cities]) or "-"
            return refuse(REFUSALS, "found_elsewhere", city=names[subject], cities=cities)
        return refusals.house_refusal(state, subject, self.cost(state, subject))

    def arrange(self, state: Position, start: Json) -> None:
        for seat, player in enumerate(start["players"]):
            if checks.switch(player.get("second_network", False), f"seat {seat}'s second_network"):
                self._note(state, seat, SOMEWHERE)

    def write_start(self, state: Position, start: Json) -> None:
        self.add_to_view(state, start)

    def add_to_view(self, state: Position, view: Shape) -> None:
        for seat, player in enumerate(view["players"]):
            player["second_network"] = self.founded(state, seat) != 0

    def add_to_aids(self, state: Position, seat: int | None, aids: Shape) -> None:
        if seat is None or "build" not in aids:
            return
        names = state.setting.network.names
        prices = {names[city]: self.price(state, seat, city) for city in self.cities}
        aids["build"]["founding"] = {name: price for name, price in prices.items() if price != building.CLOSED}
        founded = self.founded(state, seat)
        if founded != 0 and founded != SOMEWHERE and state.players[seat].has(founded - 1):
            aids["build"]["paid"][names[founded - 1]] = building.slot_paid(state, seat, founded - 1)
