"""Korea's second fuel market (20). It remembers the seats whose last purchase was made there, as bits."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64

from kilowatt.core.errors import IllegalMove, refuse
from kilowatt.core.protocol import Json, Shape
from kilowatt.powergrid import bureaucracy, fuel
from kilowatt.powergrid.hooks import SpecialRule
from kilowatt.powergrid.notation import BUY
from kilowatt.powergrid.plants import FUELS
from kilowatt.powergrid.position import FUEL, Position
from kilowatt.powergrid.setting import MOST_SEATS, NONE, Setting
from kilowatt.powergrid.setup import Setup
from kilowatt.powergrid.start import fill_market

SUMMARY: Final = "There is a second fuel market, the North. Each round you buy from one of the two."
REFUSALS: Final = {
    "other_market": "you have bought in the {market} this round, and cannot change markets",
    "not_in_north": "the North sells no {fuel}",
}

NORTH: Final = 1  # among the markets


@final
class NorthMarket(SpecialRule):
    board_key = "north"
    start_keys: tuple[str, ...] = ("north_market",)
    most_remembered: int = (1 << MOST_SEATS) - 1

    def prepare(self, setup: Setup) -> None:
        setup.markets.append(setup.fuel_market("north", setup.board.data["north"], {}))

    def arrange(self, state: Position, start: Json) -> None:
        if "north_market" in start:
            fill_market(state, NORTH, start["north_market"], "north_market")

    def write_start(self, state: Position, start: Json) -> None:
        start["north_market"] = _tokens(state)

    def chosen(self, state: Position, seat: i64) -> i64:
        """The market from which a seat is buying, or NONE."""
        if state.phase != FUEL or seat < 0 or (state.acted & ~state.passed) >> seat & 1 == 0:
            return NONE
        return self.recall(state) >> seat & 1

    def _is_open(self, state: Position, seat: i64, row: i64) -> bool:
        chosen = self.chosen(state, seat)
        return chosen == NONE or chosen == row // FUELS

    def may_buy(self, state: Position, row: i64) -> bool:
        return self._is_open(state, state.to_move, row)

    def bought(self, state: Position, row: i64) -> None:
        self.remember(state, self.recall(state) & ~(1 << state.to_move) | row // FUELS << state.to_move)

    def refusal(self, state: Position, kind: i64, subject: i64) -> IllegalMove | None:
        if kind == BUY and subject >= FUELS and fuel.slots(state, subject) == 0:
            return refuse(REFUSALS, "not_in_north", fuel=state.setting.fuels[fuel.fuel_of(subject)])
        if kind == BUY and not self.may_buy(state, subject):
            return refuse(REFUSALS, "other_market", market=self._chosen_name(state))
        return None

    def _chosen_name(self, state: Position) -> str | None:
        chosen = self.chosen(state, state.to_move)
        return None if chosen == NONE else "north" if chosen == NORTH else "south"

    def add_to_view(self, state: Position, view: Shape) -> None:
        view["north_market"] = _tokens(state)
        view["buying_from"] = self._chosen_name(state)

    def add_to_aids(self, state: Position, seat: int | None, aids: Shape) -> None:
        rows = _rows(state.setting)
        aids["north"] = {
            "rows": {name: fuel.prices_for(state, seat, row) for name, row in rows.items()},
            "prices": {name: self._price(state, seat, row) or None for name, row in rows.items()},
            "resupply": {name: bureaucracy.resupply_rate(state, row) for name, row in rows.items()},
        }

    def _price(self, state: Position, seat: int | None, row: int) -> int:
        if seat is None:
            return fuel.listed_price(state, row)
        return fuel.price(state, state.players[seat], row) if self._is_open(state, seat, row) else fuel.SOLD_OUT

    def add_to_components(self, setting: Setting, components: Shape) -> None:
        rows = _rows(setting)
        components["north"] = {
            "fuel_prices": {name: setting.rows[row] for name, row in rows.items()},
            "resupply": {name: list(setting.resupply[row]) for name, row in rows.items()},
        }


def _rows(setting: Setting) -> dict[str, int]:
    """By the fuels that the North sells."""
    return {name: row for row, name in enumerate(setting.fuels, NORTH * FUELS) if setting.rows[row]}


def _tokens(state: Position) -> dict[str, int]:
    return {name: state.fuel_market[row] for name, row in _rows(state.setting).items()}
