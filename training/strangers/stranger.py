"""What every stranger does alike: keeping to a plan, and the moves that need no judgement."""

import json
import math
import random
from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import ClassVar

from kilowatt import Game, Move
from kilowatt.views import PowerGridView
from training.strangers.table import Board, Plant, Table, loads

PowerGrid = Game[PowerGridView]
Gain = Callable[[int], float]
"""By price, how much better it is to buy a plant than not to."""
WEIGHTS = Path(__file__).with_name("weights.json")


@cache
def tuned_weights() -> dict[str, dict[str, float]]:
    weights: dict[str, dict[str, float]] = json.loads(WEIGHTS.read_text("utf-8"))
    return weights


class Stranger(ABC):
    """A subclass declares its weights as attributes. Keywords take the place of their values in `weights.json`."""

    name: ClassVar[str]

    def __init__(self, seed: int | None = None, **weights: float) -> None:
        tuned = tuned_weights()[self.name]
        for key, value in (tuned | weights).items():
            if key not in tuned:
                raise ValueError(f"{self.name} has no weight {key!r}; it has {', '.join(tuned)}")
            if not isinstance(value, int | float) or not 0 <= value < math.inf:
                raise ValueError(f"{self.name}'s {key} must be a number from 0 up, not {value!r}")
            setattr(self, key, value)
        self.luck = random.Random(seed)
        self._history: list[Move] = []  # up to our last move
        self._seat: int | None = None
        self._plan: list[str] = []
        self._limit: int | None = None

    @abstractmethod
    def gains(self, table: Table) -> dict[Plant, Gain]:
        """For plants of the market. It offers the best on sale, if that gains anything at its opening bid."""

    @abstractmethod
    def least_gain(self, table: Table, plant: Plant, at_best: dict[Plant, float]) -> float:
        """What the plant under auction must still gain to be bid on, given each plant's gain at its opening bid."""

    @abstractmethod
    def basket(self, table: Table) -> list[str]:
        """The fuel of each token to buy, the most needed first."""

    @abstractmethod
    def houses(self, table: Table, game: PowerGrid) -> list[str]:
        """The moves of a building turn."""

    def choose(self, game: PowerGrid) -> Move:
        history, legal, seat = list(game.moves), game.legal_moves(), game.to_move
        assert seat is not None
        known = len(self._history)
        goes_on = known > 0 and history[:known] == self._history
        if not goes_on:
            self._board = Board(game.components())
        since = {move.kind for move in history[known:]} if goes_on and seat == self._seat else None
        if since is None or not since <= {"draw", "top"}:
            self._plan = []
        if since is None or not since <= {"bid", "pass"} or legal[0].kind != "bid":
            self._limit = None
        move = self._move(game, seat, legal)
        if move.kind == "pass":
            self._plan = []
        history.append(move)
        self._history, self._seat = history, seat
        return move

    def _move(self, game: PowerGrid, seat: int, legal: list[Move]) -> Move:
        kind = legal[0].kind
        if len(legal) == 1 or kind == "sell" or (kind == "bid" and legal[-1].kind != "pass"):
            return legal[0]
        if kind == "trust":
            return self.luck.choice(legal)
        if self._limit is None and not self._plan:
            table = Table(self._board, game.view(seat), seat)
            if kind == "scrap":
                plants = {move: self._board.plants[int(move.args[0])] for move in legal}
                return min(legal, key=lambda move: (plants[move].powers, -plants[move].burns))
            if kind == "dump":
                return max(legal, key=lambda move: len(table.prices[move.args[0]]))
            self._decide(table, game, kind)
        if self._limit is not None:
            return legal[0] if int(legal[0].args[0]) <= self._limit else legal[-1]
        by_text = {str(move): move for move in legal}
        while self._plan:
            if move := by_text.get(self._plan.pop(0)):
                if kind == "offer":
                    self._plan = []
                return move
        return legal[-1]

    def _decide(self, table: Table, game: PowerGrid, kind: str) -> None:
        if kind in ("offer", "bid"):
            gains = self.gains(table)
            at_best = {plant: gain(table.opening_bid(plant)) for plant, gain in gains.items()}
            if auction := table.view["auction"]:
                plant = self._board.plants[auction["plant"]]
                least = self.least_gain(table, plant, at_best)
                gain, lowest = gains[plant], auction["lowest_bid"]
                bids = range(lowest, table.cash + 1 if gain(lowest) >= least else 0)
                self._limit = lowest + bisect_left(bids, True, key=lambda bid: gain(bid) < least) - 1
            else:
                offers = {f"offer {plant.number}": gain for plant, gain in at_best.items()} | {"pass": 0}
                self._plan = sorted(offers, key=offers.__getitem__, reverse=True)
        elif kind == "buy":
            table = _better_market(table)
            self._plan = [*(f"buy {fuel}{' north' * table.north}" for fuel in self.basket(table)), "pass"]
        elif kind == "run":
            self._plan = [*_runs(table), "pass"]
        else:
            self._plan = [*self.houses(table, game), "pass"]


def _better_market(table: Table) -> Table:
    """In Korea, the market that we are tied to, or else the one that fuels the most for the least."""
    if "north_market" not in table.view or table.view["buying_from"] == "south":
        return table
    north = Table(table.board, table.view, table.seat, north=True)
    markets = [north] if table.view["buying_from"] else [table, north]
    return max(markets, key=lambda market: max((load.powers, -load.cost) for load in market.loads(market.seat)))


def _runs(table: Table) -> list[str]:
    """The plants that earn the most over the price of replacing their fuel."""
    rows = table.board.components["fuel_prices"]
    held = {f: (table.prices[f][:1] or rows[f][-1:]) * count for f, count in table.me["fuel"].items()}
    idle = [plant for plant in table.plants[table.seat] if plant.number not in table.me["ran"]]
    cities = table.cities[table.seat]
    best = max(loads(idle, held), key=lambda load: table.board.income(min(load.powers, cities)) - load.cost)
    tokens = [fuel for fuel, count in best.tokens.items() for _ in range(count)]
    moves = []
    for plant in best.plants:
        burnt = [fuel for fuel in tokens if fuel in plant.fuels][: plant.burns]
        for fuel in burnt:
            tokens.remove(fuel)
        moves.append(" ".join(["run", str(plant.number), *(burnt if len(plant.fuels) > 1 else [])]))
    return moves


def build_on(trial: PowerGrid, table: Table, pick: Callable[[dict[str, int]], str]) -> Iterator[tuple[str, int]]:
    """Builds in a copy of the game for as long as it is asked to, and yields each move with the engine's price.

    `pick` chooses among the cities that can be paid for. `table` is the view of whoever builds, before the first.
    """
    player = table.me
    while True:
        cash = player["money"] or 0
        offers = {city: (price, f"build {city}") for city, price in player["building_costs"].items() if price <= cash}
        if player.get("second_network") is False:
            for move in trial.legal_moves():
                if move.kind == "found":
                    founded = trial.copy()
                    founded.play(move)
                    offers[move.args[0]] = (
                        cash - (founded.view(table.seat)["players"][table.seat]["money"] or 0),
                        str(move),
                    )
        if not offers:
            return
        price, text = offers[pick({city: price for city, (price, _) in offers.items()})]
        trial.play(text)
        yield text, price
        player = trial.view(table.seat)["players"][table.seat]


def on_market(table: Table, extra: int = 0) -> list[Plant]:
    """Of the plants on sale and so many of the next, those that we can pay for."""
    plants = [table.board.plants[number] for number in table.view["market"][: len(table.view["on_sale"]) + extra]]
    return [plant for plant in plants if table.opening_bid(plant) <= table.cash]
