"""Australia's uranium plants are mines (14.3 to 14.7). It remembers how many seats have had their turn to sell."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64

from kilowatt.core.errors import IllegalMove, refuse
from kilowatt.core.protocol import Shape
from kilowatt.powergrid import fuel
from kilowatt.powergrid.entries import Entry
from kilowatt.powergrid.hooks import SpecialRule
from kilowatt.powergrid.notation import BUY, RUN, SCRAP
from kilowatt.powergrid.plants import numbers_in
from kilowatt.powergrid.player import Player
from kilowatt.powergrid.position import RESUPPLY, Position
from kilowatt.powergrid.setting import MOST_SEATS, Setting
from kilowatt.powergrid.setup import Setup

SUMMARY: Final = "Uranium plants are mines: they power nothing and take no place, but each round may sell to the row."
REFUSALS: Final = {
    "asked_sell": "it is time to sell your mines' uranium, or to pass",
    "not_for_sale": "nobody buys {fuel} on this board",
    "mine_not_run": "plant {plant} is a mine, and is never run",
    "mine_not_scrapped": "plant {plant} is a mine, and cannot be scrapped",
}
EVENTS: Final = {
    "sold_uranium": "{seat} sells uranium at {price}, and earns {income}.",
    "kept_uranium": "{seat} sells no uranium.",
    "uranium_demand": "Demand takes {tokens} uranium off the market.",
}


@final
class Mines(SpecialRule):
    board_key = "uranium_demand"
    verb = "sell"
    optional = True
    most_remembered = MOST_SEATS

    def __init__(self, entry: Entry) -> None:
        super().__init__(entry)
        self.uranium: Final = entry.fuel_names.index("uranium")
        self.demand: list[int] = []  # by step
        self.yields: dict[int, int] = {}  # by mine

    def complete(self, setup: Setup) -> None:
        self.demand = setup.board.data["uranium_demand"].get(str(setup.seats), [0, 0, 0])
        for row in setup.plants_of("uranium"):
            row.update(burns=0, kind="mine")
            row.pop("stores", None)
            self.yields[row["number"]] = row["powers"]
        setup.idle += list(self.yields)
        for each in setup.markets:
            each.resupply[self.uranium] = [0, 0, 0]

    def sells(self, state: Position, row: i64, price: i64) -> bool:
        return fuel.fuel_of(row) != self.uranium

    def price(self, state: Position) -> int:
        """That of the dearest empty slot, or 0 if the row is full."""
        tokens = state.fuel_market[self.uranium]
        return state.prices[self.uranium][tokens + 1] if tokens < fuel.slots(state, self.uranium) else 0

    def proceeds(self, state: Position, player: Player) -> int:
        """What the player's mines would sell for now."""
        return self.proceeds_of(state, player.idle)

    def proceeds_of(self, state: Position, mines: i64) -> i64:
        """The same for any mines, as bits."""
        return self.price(state) * sum([self.yields[mine] for mine in numbers_in(mines)])

    def deliver(self, state: Position, mines: i64) -> None:
        """So many mines each put a token on the row, as far as there is room."""
        state.fuel_market[self.uranium] = min(state.fuel_market[self.uranium] + mines, fuel.slots(state, self.uranium))

    def meet_demand(self, state: Position) -> int:
        """Returns the tokens that leave the row."""
        tokens = min(self.demand[state.step - 1], state.fuel_market[self.uranium])
        state.fuel_market[self.uranium] -= tokens
        return tokens

    def before_resupply(self, state: Position) -> bool:
        while self.recall(state) < state.seats:
            self.remember(state, self.recall(state) + 1)
            seat = state.order[-self.recall(state)]
            if self.proceeds(state, state.players[seat]) > 0:
                state.ask(seat, self.kind)
                return True
        return False

    def play(self, state: Position, subject: i64) -> None:
        self._sell(state, state.to_move)
        state.then = RESUPPLY

    def decline(self, state: Position) -> None:
        if state.log is not None:
            state.tell("kept_uranium", seat=state.to_move)
        state.then = RESUPPLY

    def _sell(self, state: Position, seat: int) -> None:
        player = state.players[seat]
        mines, income = numbers_in(player.idle), self.proceeds(state, player)
        if state.log is not None:
            state.tell("sold_uranium", seat=seat, income=income, price=self.price(state), mines=mines)
        player.money += income
        self.deliver(state, len(mines))

    def resupplied(self, state: Position, added: list[int]) -> None:
        self.remember(state, 0)
        tokens = self.meet_demand(state)
        if state.log is not None and tokens > 0:
            state.tell("uranium_demand", tokens=tokens)

    def before_end(self, state: Position) -> None:
        for seat in reversed(state.order):
            if self.proceeds(state, state.players[seat]) > 0:
                self._sell(state, seat)

    def refusal(self, state: Position, kind: i64, subject: i64) -> IllegalMove | None:
        if kind == BUY and not self.sells(state, subject, 0):
            return refuse(REFUSALS, "not_for_sale", fuel="uranium")
        if (kind == RUN or kind == SCRAP) and subject in self.yields:
            return refuse(REFUSALS, "mine_not_run" if kind == RUN else "mine_not_scrapped", plant=subject)
        return None

    def add_to_view(self, state: Position, view: Shape) -> None:
        view["uranium_price"] = self.price(state) or None

    def add_to_aids(self, state: Position, seat: int | None, aids: Shape) -> None:
        if state.asked == self.kind and state.to_move == seat:
            mines, income = numbers_in(state.mover().idle), self.proceeds(state, state.mover())
            aids["sell"] = {"price": self.price(state), "mines": mines, "income": income}

    def add_to_components(self, setting: Setting, components: Shape) -> None:
        components["uranium_demand"] = self.demand
