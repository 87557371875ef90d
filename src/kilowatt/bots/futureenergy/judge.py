"""Each seat's standing in a game: as it ended, or as a network expects it to end.

The softmax of the standings gives the seats' shares of the game, which give credit for coming close.
"""

# mypyc: compile

import json
import math
import pkgutil
from functools import cache
from typing import Final

from kilowatt.bots.futureenergy.features import FEATURES, rows
from kilowatt.bots.network import Network
from kilowatt.core.protocol import OVER
from kilowatt.futureenergy.position import Position

SPREAD: Final = 4.0  # the points that make 1 of a standing


@cache
def shipped_judge() -> Network:
    """`python -m training.futureenergy` fits its weights."""
    return Network(json.loads(pkgutil.get_data("kilowatt.bots.futureenergy", "judge.json") or b""), FEATURES)


def standings(state: Position, judge: Network) -> list[float]:
    """The game must be over, or a turn about to begin."""
    if state.to_move == OVER:
        return final_standings(state)
    return [outputs[0] for outputs in judge.outputs(rows(state))]


def final_standings(state: Position) -> list[float]:
    """Money counts a little, since it breaks ties."""
    return [(float(player.score) + float(player.money) / 100.0) / SPREAD for player in state.players]


def lead(state: Position, seat: int, judge: Network) -> float:
    """In points, over all the rivals together: the log odds of the seat's share."""
    rivals = standings(state, judge)
    own = rivals.pop(seat)
    best = max(rivals)
    return SPREAD * (own - best - math.log(sum([math.exp(rival - best) for rival in rivals])))
