"""All that the number of players and the modules fix for a whole game."""

# mypyc: compile

from functools import cache
from typing import Final, final

from mypy_extensions import i64

from kilowatt.futureenergy import cards
from kilowatt.futureenergy.cards import DATA, EFFECTS, Tile
from kilowatt.futureenergy.notation import notation_for


@final
class Setting:
    def __init__(self, order: list[int], modules: list[int], fair_start: bool) -> None:
        figures = DATA["players"][str(len(order))]
        self.order: Final[list[i64]] = order
        self.next_seat: Final = bytes([order[(order.index(seat) + 1) % len(order)] for seat in range(len(order))])
        self.modules: Final = modules
        self.fair_start: Final = fair_start
        extra = figures["fair_start"]["with_modules" if modules else "plain"] if fair_start else [0] * len(order)
        self.extra_money: Final[list[int]] = [extra[order.index(seat)] for seat in range(len(order))]  # by seat
        self.notation: Final = notation_for(len(order))
        self.board: Final = self.notation.board
        self.tiles_of_each_kind: Final[i64] = figures["tiles_of_each_kind"]
        self.pile: Final[i64] = len(cards.PILE_CONTRACTS) - figures["contracts_removed"]
        self.majority_points: Final[list[int]] = figures["majority_points"]
        self.network_points: Final[list[int]] = [0, *figures["network_points"]]  # by the number of regions
        self.network_plant_points: Final[i64] = cards.NETWORK_PLANT_POINTS if 1 in modules else 0
        self.has_orders: Final = 2 in modules
        self.tiles: Final = _MODULE_3_TILES if 3 in modules else _USUAL_TILES


@cache
def setting_for(order: tuple[int, ...], modules: tuple[int, ...], fair_start: bool) -> Setting:
    return Setting(list(order), list(modules), fair_start)


def _tiles(module_3: bool) -> list[Tile]:
    """One of each different tile in the bag."""
    tiles = [
        Tile("investor", cards.HIRE_INVESTOR),
        Tile("engineer", cards.HIRE_ENGINEER),
        Tile("nuclear", cards.GAIN_RAIL_PASS if module_3 else cards.LAY_FREE_LINE),
        Tile("coal", cards.CLEAR_PLANT),
        Tile("gas", cards.DRAW_CO2),
        Tile("oil", cards.TAKE_FREE_CONTRACT if module_3 else cards.BUILD_ON_OIL),
    ]
    if not module_3:
        return [*tiles, Tile("land", cards.NO_EFFECT, DATA["land_money"])]
    for name, land in DATA["land_tiles"].items():
        tiles.append(Tile(name, EFFECTS.index(land["effect"]), land["money"], land["points"]))
    return tiles


_USUAL_TILES: Final = _tiles(False)
_MODULE_3_TILES: Final = _tiles(True)
