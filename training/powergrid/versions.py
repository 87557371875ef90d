"""A version of `hard` is a folder with the two files that the package ships: styles.json and evaluator.json."""

import json
from functools import lru_cache
from pathlib import Path

from kilowatt import Game, Move
from kilowatt.bots.contract import NORMAL, Plan
from kilowatt.bots.planner import Memory, Planner
from kilowatt.bots.powergrid.evaluator import Evaluator
from kilowatt.bots.powergrid.strategy import PowerGridStrategy
from kilowatt.bots.powergrid.style import Style
from kilowatt.bots.powergrid.weights import EVALUATOR_FILE, STYLES, STYLES_FILE, read_styles
from kilowatt.bots.turns import Seeds, state_to_move
from kilowatt.core.chance import Dice
from kilowatt.core.protocol import State

SHIPPED = STYLES_FILE.parent
HASTY = {"futures_in_auction": 2, "futures": 1, "futures_for_price": 1}  # for games to learn from, which must be many


def style_in(folder: Path) -> Style:
    return read_styles(folder / STYLES_FILE.name)["hard"]


@lru_cache(maxsize=16)
def strategy_in(folder: Path, hasty: bool = False) -> PowerGridStrategy:
    evaluator = Evaluator(json.loads((folder / EVALUATOR_FILE.name).read_bytes()), STYLES["appraiser"])
    style = style_in(folder)
    return PowerGridStrategy([Style(style.weights | HASTY) if hasty else style] * 3, evaluator)


class Version(Planner):
    """`hard` as it was in one generation. Seat it as `training.powergrid.versions:Version(folder="...")`."""

    def __init__(self, seed: int | None = None, folder: str = str(SHIPPED), hasty: bool = False) -> None:
        super().__init__(seed)
        self._strategy = strategy_in(Path(folder), hasty)

    def _decide(self, game: Game, state: State, memory: Memory) -> Plan:
        return self._strategy.hard_plan(state, Dice(self._seeds.take()))


class ByRule:
    """A style's rules of thumb alone, with no look-ahead."""

    def __init__(self, seed: int | None, style: Style) -> None:
        self._seeds = Seeds(seed)
        self._strategy = PowerGridStrategy([style] * 3)

    def choose(self, game: Game) -> Move:
        return self._strategy.move(state_to_move(game), NORMAL, Dice(self._seeds.take()))


class Tuned(ByRule):
    """The rules of thumb of a version or an exploiter, as a seat for the arena."""

    def __init__(self, seed: int | None = None, folder: str = str(SHIPPED)) -> None:
        super().__init__(seed, style_in(Path(folder)))
