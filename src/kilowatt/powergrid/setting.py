"""All that stays fixed through a game: an edition's figures and a board's rules, laid out for speed and shared."""

# mypyc: compile

from functools import lru_cache
from typing import Final, final

from mypy_extensions import i64

from kilowatt.core.protocol import Json
from kilowatt.core.spelling import Names
from kilowatt.powergrid.boards import Board
from kilowatt.powergrid.figures import board_file, plant_table, tables
from kilowatt.powergrid.network import Network
from kilowatt.powergrid.notation import Book
from kilowatt.powergrid.plants import HIGHEST_PLANT, HYBRID, NO_FUEL, Plant
from kilowatt.powergrid.variants import EDITIONS, Variant

START_MONEY: Final = 50
SLOT_COSTS: Final = bytes([10, 15, 20])  # compiled, small tables read faster as bytes than as lists
SLOTS: Final = 3
MOST_CITIES: Final = 22
FIRST_GAME_CITIES: Final = 7
LAST_ROUND: Final = 100
NONE: Final = -1  # no fuel, city or seat


@final
class Setting:
    """`board_id` is None for a board of one's own. Each field named after one of `Variant` means the same."""

    def __init__(
        self, edition: str, board_id: str | None, board: Board, regions: tuple[str, ...], seats: int, first_game: bool
    ) -> None:
        variant = EDITIONS[edition].base if board_id is None else EDITIONS[edition].boards[board_id][1]
        printed: Json = tables()["editions"][edition]
        by_seats: dict[str, int] = printed["players"][str(seats)]
        self.edition: Final = edition
        self.board_id: Final = board_id
        self.board: Final = board
        self.regions: Final = regions
        self.variant: Final[Variant] = variant
        self.first_game: Final = first_game

        cities = board.cities([region for region in board.regions if region in regions])
        self.network: Final = Network(cities, board.data["links"])
        self.elsewhere: Final = Names(board.cities([region for region in board.regions if region not in regions]))

        fuels: list[str] = list(printed["fuel_prices"])
        self.fuels: Final = fuels
        self.prices: Final = [bytes([0, *reversed(printed["fuel_prices"][fuel])]) for fuel in fuels]
        """The next token's price, by fuel and by how many are on the market. Slots fill from the dear end (1.3)."""
        self.tokens: Final[list[int]] = [len(printed["fuel_prices"][fuel]) for fuel in fuels]
        self.start_fuel: Final[list[int]] = _start_fuel(edition, board, fuels, self.tokens)
        self.resupply: Final[list[list[int]]] = _resupply(edition, board, fuels, seats)  # by fuel, then step less 1
        self.income: Final = bytes(tables()["income"])

        rows = [row for row in plant_table(edition) if row["number"] not in variant.left_out]
        hybrid: list[str] = next(row["fuel"] for row in rows if "/" in row["fuel"]).split("/")
        self.first_fuel: Final[i64] = fuels.index(hybrid[0])  # of a hybrid
        self.second_fuel: Final[i64] = fuels.index(hybrid[1])
        self.plants: Final[list[Plant]] = [_plant(row, fuels) for row in rows]
        self.by_number: Final[list[Plant]] = [Plant(0, NO_FUEL, 0, 0)] * (HIGHEST_PLANT + 1)
        for plant in self.plants:
            self.by_number[plant.number] = plant
        self.every_plant: Final[i64] = sum([int(plant.bit) for plant in self.plants])
        self.dark: Final[i64] = self.every_plant & ((2 << variant.dark_up_to) - 1)  # the plants with dark backs
        self.removed_dark: Final[i64] = by_seats.get("removed_dark", 0)
        self.removed_light: Final[i64] = by_seats.get("removed_light", by_seats.get("removed", 0))
        self.book: Final = Book(self.plants, fuels, hybrid, cities)

        self.max_plants: Final[i64] = by_seats["max_plants"]
        self.step2_at: Final[i64] = by_seats["step2_at"]
        self.end_at: Final[i64] = FIRST_GAME_CITIES if first_game else by_seats["end_at"]
        self.most_cities: Final[i64] = FIRST_GAME_CITIES if first_game else MOST_CITIES

        self.outgrown_plants: Final[bool] = variant.outgrown_plants
        self.discount: Final[bool] = variant.discount
        self.step2_replaces: Final[bool] = variant.step2_replaces
        self.green_fifth: Final[bool] = variant.green_fifth
        self.lowest_leaves_too: Final[bool] = variant.lowest_leaves_too
        self.trust: Final[bool] = variant.trust and seats == 2
        self.cities_break_ties: Final[bool] = variant.cities_break_ties and not first_game
        licence = variant.licence or ("", ())
        rebate = variant.rebate or ("", "")
        reserve = variant.reserve or ("", 0)
        phase_out = variant.phase_out or (0, "")
        self.licence_fuel: Final[i64] = _index(fuels, licence[0])
        self.licence_cities: Final[list[bool]] = _within(cities, board.cities(licence[1]))
        self.rebate_city: Final[i64] = _index(cities, rebate[0])
        self.rebate_fuel: Final[i64] = _index(fuels, rebate[1]) if rebate[0] in cities else NONE
        self.reserve_fuel: Final[i64] = _index(fuels, reserve[0])
        self.reserve_price: Final[i64] = reserve[1]
        self.phase_out_plant: Final[i64] = phase_out[0]
        self.phase_out_fuel: Final[i64] = _index(fuels, phase_out[1])

    def by_fuel(self, counts: list[int]) -> dict[str, int]:
        return {self.fuels[fuel]: count for fuel, count in enumerate(counts)}


@lru_cache(maxsize=256)
def setting_of(
    edition: str, board_id: str | None, board: Board, regions: tuple[str, ...], seats: int, first_game: bool
) -> Setting:
    return Setting(edition, board_id, board, regions, seats, first_game)


def _index(names: list[str], name: str) -> int:
    return names.index(name) if name in names else NONE


def _within(cities: list[str], some: list[str]) -> list[bool]:
    return [city in some for city in cities]


def _plant(row: Json, fuels: list[str]) -> Plant:
    fuel = NO_FUEL if row["fuel"] == "none" else HYBRID if "/" in row["fuel"] else fuels.index(row["fuel"])
    return Plant(row["number"], fuel, row["burns"], row["powers"])


def _usual(edition: str, key: str) -> Json:
    """An edition's own table, or that of its default board where the tables are printed on the boards."""
    default_file = next(iter(EDITIONS[edition].boards.values()))[0]
    table: Json = tables()["editions"][edition].get(key) or board_file(default_file)[key]
    return table


def _overridden(usual: Json, given: Json, edition: str) -> Json:
    for fuel in given:
        if fuel not in usual:
            raise ValueError(f"the board has figures for {fuel}, but the fuels of {edition} are {', '.join(usual)}")
    return {**usual, **given}


def _start_fuel(edition: str, board: Board, fuels: list[str], tokens: list[int]) -> list[int]:
    counts = _overridden(_usual(edition, "start_fuel"), board.data.get("start_fuel", {}), edition)
    for index, fuel in enumerate(fuels):
        if counts[fuel] > tokens[index]:
            raise ValueError(f"the board starts with {counts[fuel]} {fuel}, but {edition} has only {tokens[index]}")
    return [counts[fuel] for fuel in fuels]


def _resupply(edition: str, board: Board, fuels: list[str], seats: int) -> list[list[int]]:
    given = board.data.get("resupply", {}).get(str(seats), {})
    rows = _overridden(_usual(edition, "resupply")[str(seats)], given, edition)
    return [rows[fuel] for fuel in fuels]
