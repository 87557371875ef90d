"""The variety that training meets: deals, sparring partners, and styles near a given one."""

import math
import random
from collections.abc import Iterable

from kilowatt.bots.futureenergy.style import Style, read_styles
from kilowatt.futureenergy.rules import MODULES
from kilowatt.futureenergy.state import FutureEnergy, new_state

SEAT_COUNTS = [4, 4, 4, 3, 2]
MODULE_CHANCE = 0.35
# These divide or stretch, so they must stay above nothing. They vary on a logarithmic scale.
POSITIVE = {"line_pace", "engineer_pace", "contract_pace", "patience", "join_rate", "enough", "closeness", "money"}
POSITIVE |= {"finishing_doubt", "contract_doubt", "prior_rounds", "overtime"}
# These are multiplied by large counts, so they move in smaller steps.
FINE = {"plant_glut", "plenty", "line_pressure", "ending", "surplus", "plant_supply"}
# Sparring partners, as changes to `normal`. They keep a bot from suiting only its own pace of play.
_CHANGES: list[dict[str, float]] = [
    {},
    {"contract_points": 0.2, "variety": 0.2, "hunger": 3.0},  # takes a contract only when it needs one
    {"contract_points": 0.2, "line": 2.0, "connected": 1.5, "investor": 1.0},  # builds a network
    {"contract": 8.0, "engineer": 1.5},  # empties the pile
]
PARTNERS = [Style(read_styles()["normal"] | changes) for changes in _CHANGES]


def deal(luck: random.Random, seats: int = 0) -> FutureEnergy:
    """A game before its first tile. Without a number of seats, that is drawn too."""
    seats = seats or luck.choice(SEAT_COUNTS)
    return new_state(luck.sample(range(seats), seats), [each for each in MODULES if luck.random() < MODULE_CHANCE])


def values_at(point: Iterable[float], start: dict[str, float]) -> dict[str, float]:
    """The values so many steps from `start`. The point has a step for each but `whim`."""
    values = dict(start)
    for name, step in zip([name for name in start if name != "whim"], point, strict=True):
        if name in POSITIVE:
            values[name] *= math.exp(0.5 * step)
        else:
            values[name] += step * (0.12 if name in FINE else max(0.4, 0.3 * abs(start[name])))
    return values
