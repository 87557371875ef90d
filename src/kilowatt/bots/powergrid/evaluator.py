"""What a table is worth to each seat as a round begins, by a network that was fitted to the league's games."""

# mypyc: compile

import math
from typing import Final, final

from kilowatt.bots.network import Features, Network, softmax
from kilowatt.bots.powergrid.features import seat, table
from kilowatt.bots.powergrid.outlook import Outlook
from kilowatt.bots.powergrid.style import Style
from kilowatt.core.protocol import Json
from kilowatt.powergrid.position import Position

FEATURES: Final = Features(2, table.NAMES, seat.NAMES)


@final
class Reading:
    def __init__(self, shares: list[float], rounds: float) -> None:
        self.shares: Final = shares  # by seat: mostly the chance of winning, with some credit for coming close
        self.rounds: Final = rounds  # still to be played, this one included


@final
class Evaluator:
    def __init__(self, weights: Json, appraiser: Style) -> None:
        self._network: Final = Network(weights, FEATURES)
        self._appraiser: Final = appraiser

    def read(self, state: Position) -> Reading:
        outputs = self._network.outputs(features(state, self._appraiser))
        rounds = math.fsum([row[1] for row in outputs]) / len(outputs)
        return Reading(softmax([row[0] for row in outputs]), rounds)


def features(state: Position, appraiser: Style) -> list[list[int]]:
    """A row for the table, then one for each seat. Some of them are what `appraiser` thinks of plants and fuel."""
    outlook = Outlook(state, appraiser)
    outlook.cities_quoted = seat.CITIES_SEEN
    outlook.look()
    rows = [table.row_of(outlook)]
    for each in range(state.seats):
        rows.append(seat.row_of(outlook, each))
    return rows
