"""A game's figures, cards and tables while the special rules may still change them. `Setting` is made from this."""

from collections import ChainMap
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from kilowatt.core.protocol import Json
from kilowatt.powergrid import revisions
from kilowatt.powergrid.boards import built_in
from kilowatt.powergrid.faults import bad
from kilowatt.powergrid.figures import editions
from kilowatt.powergrid.layers import Layer
from kilowatt.powergrid.selection import Selection

NEVER: Final = 999  # as a count of cities
EVERY_PLANT: Final = 99  # as the number on sale
FIGURES_AGAINST_TRUST: Final = ("max_plants", "step2_at", "end_at")

_FUSION: Final = (50, "none")


@dataclass
class FuelMarket:
    """Its lists go by fuel."""

    name: str  # what follows the fuel in a move; nothing for the first market
    prices: list[list[int]]  # each row's slots, the cheapest first
    start: list[int]
    resupply: list[list[int]]  # by step


class Setup:
    """The defaults are the classic game, with the edition's cards and the board's tables."""

    def __init__(self, selection: Selection, regions: tuple[str, ...]) -> None:
        self.edition = edition = selection.edition
        self.board = board = selection.board
        self.seats = selection.seats
        self.regions = regions
        self.cities = board.cities([region for region in board.regions if region in regions])
        self.tables = revisions.tables(selection.revision)
        self.has_neutral = False  # whether somebody who is no seat owns plants, fuel and houses

        self.usual_figures = self.printed("recharged") | self.printed("classic") | self.printed(edition)
        if self.seats == 2:  # those that the later editions print are for a game against the Trust
            self.usual_figures |= {key: self.printed("classic")[key] for key in FIGURES_AGAINST_TRUST}
        self.figures = ChainMap({}, board.data.get("players", {}).get(str(self.seats), {}), self.usual_figures)
        self.start_money = 50
        self.most_cities = 22
        self.has_steps = True  # without them there is no Step 3 card either
        self.tie_breaks: list[str] = editions()["editions"][edition]["tie_breaks"]

        # Cities
        self.slots: Json = {city: board.slots(city) for city in board.data["cities"]}
        self.taken_at_start = 0  # the slots open in Step 1 that no player can have
        self.taken_in_all = 0  # the same for all steps, at most
        self.first_cities = set(self.cities)  # those that may be a player's first
        self.entry_costs: dict[str, int] = {}  # what a path pays to enter a city
        self.path_saving = 0  # what comes off every path
        self.dearest_path: int | None = None  # what reaches any city, with or without a path
        self.crossing = 0  # what reaches a city to which no path leads

        # Fuel
        usual = self.tables["editions"][edition]
        default = built_in(edition, editions()["editions"][edition]["boards"][0], selection.revision).data
        self.fuels: list[str] = list(usual["fuel_prices"])
        self.markets = [self.fuel_market("", board.data, default | usual)]

        # Plants and the deck
        self.plants: dict[int, Json] = {
            row["number"]: row | ({"kind": "fusion"} if (row["number"], row["fuel"]) == _FUSION else {})
            for row in revisions.plants(edition, selection.revision)
        }
        self.idle: list[int] = []  # owned like any plant, but never fuelled, run, scrapped or counted
        self.hybrid: list[str] = next(row["fuel"] for row in self.plants.values() if "/" in row["fuel"]).split("/")
        self.market_size = 8
        self.on_sale = 4
        self.opening: list[int] = []  # the plants that are sure to start in the market
        self.dark_up_to = 0  # with dark plants, the rest of the market is drawn from them and backs are shown
        self.dark_on_top = 1  # how many of them top the deck
        self.usual_top = 13  # what tops a deck without backs, if it is to be had
        self.top = 0  # what tops the deck in any case
        self.under_top: list[int] = []  # in this order
        self.early: list[int] = []  # shuffled with the `among` cards that come next
        self.among = 0
        self.aside: list[int] = []  # in the game, but not yet in the deck
        self.spared: list[int] = []  # never among those put away unseen
        self.under_card = 0  # how many plants lie under the Step 3 card
        self.order_deck: Callable[[list[int], bool], list[Layer]] | None = None
        """In place of shuffling: from the other plants, and whether there is a Step 3 card, to their layers."""

    def check(self) -> None:
        if not any(self.slots[city]["open"][0] for city in self.first_cities):
            raise bad("no_first_city")

    def printed(self, edition: str) -> dict[str, int]:
        """An edition's figures for this number of players."""
        return dict(self.tables["editions"][edition]["players"][str(self.seats)])

    def city(self, name: str) -> int:
        """A city's number, or -1 if it is not in play."""
        return self.cities.index(name) if name in self.cities else -1

    def usual_slots(self) -> Json:
        """Those that most cities have."""
        every = list(self.slots.values())
        found: Json = max(every, key=every.count)
        return found

    def plants_of(self, fuel: str) -> list[Json]:
        return [row for row in self.plants.values() if row["fuel"] == fuel]

    def fuel_market(self, name: str, given: Json, usual: Json) -> FuelMarket:
        """From a board's three tables. A fuel that neither they nor the usual ones name has an empty row."""
        seats = str(self.seats)
        prices = self._by_fuel(given.get("fuel_prices", {}), usual.get("fuel_prices", {}))
        start = self._by_fuel(given.get("start_fuel", {}), usual.get("start_fuel", {}))
        resupply = self._by_fuel(given.get("resupply", {}).get(seats, {}), usual.get("resupply", {}).get(seats, {}))
        rows = [prices.get(fuel, []) for fuel in self.fuels]
        for fuel, row in zip(self.fuels, rows, strict=True):
            if given.get("start_fuel", {}).get(fuel, 0) > len(row):
                raise bad("too_much_fuel", fuel=fuel, count=start[fuel], game=self.edition, most=len(row))
        counts = [min(start.get(fuel, 0), len(row)) for fuel, row in zip(self.fuels, rows, strict=True)]
        return FuelMarket(name, rows, counts, [resupply.get(fuel, [0, 0, 0]) for fuel in self.fuels])

    def _by_fuel(self, given: Json, usual: Json) -> Json:
        for fuel in given:
            if fuel not in self.fuels:
                raise bad("foreign_fuel", fuel=fuel, game=self.edition, fuels=self.fuels)
        return usual | given
