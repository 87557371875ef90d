"""The seam between a game's features and the weights that were fitted to them."""

# mypyc: compile

import math
from array import array
from typing import Final, final

from kilowatt.bots import dense
from kilowatt.core.protocol import Json

ONE: Final = 1024  # what 1 is between layers


@final
class Features:
    """The names of the whole numbers that describe a table, and each seat at it.

    The version rises whenever a name stays and its meaning changes.
    """

    def __init__(self, version: int, table: list[str], seat: list[str]) -> None:
        self.version: Final = version
        self.table: Final = table
        self.seat: Final = seat

    def as_json(self) -> Json:
        return {"version": self.version, "table": self.table, "seat": self.seat}

    def require(self, stored: Json) -> None:
        """Raises ValueError unless these are the stored ones."""
        if stored["version"] != self.version:
            raise ValueError(f"the weights are for version {stored['version']} of the features, not {self.version}")
        for theirs, ours in ((stored["table"], self.table), (stored["seat"], self.seat)):
            if theirs != ours:
                odd = ", ".join(sorted(set(theirs) ^ set(ours))) or "their order"
                raise ValueError(f"the weights are for other features, which differ in {odd}")


@final
class Network:
    """Any number of layers, each up to 512 wide. All seats share the weights, so it serves any number of them.

    `weights` has the `features`, and `layers`. Each has a `bias`, and a row of weights for each of its `shared` and
    `own` inputs. The first layer shares the table's features, and a later one the highest of each input at the table.
    All but the last turn negative sums into 0.
    """

    def __init__(self, weights: Json, features: Features) -> None:
        features.require(weights["features"])
        self._layers: Final = [_whole(layer, 1 if depth == 0 else ONE) for depth, layer in enumerate(weights["layers"])]

    def outputs(self, rows: list[list[int]]) -> list[list[float]]:
        """For each seat, from the table's row and then the seats'."""
        return [[value / ONE for value in row] for row in dense.outputs(self._layers, rows[0], rows[1:])]


def _whole(layer: Json, one_of_inputs: int) -> tuple[int, bytes]:
    scale = ONE << dense.SHIFT
    values = [round(value * scale) for value in layer["bias"]]
    values += [round(value * scale / one_of_inputs) for row in layer["shared"] + layer["own"] for value in row]
    return len(layer["bias"]), array("d", values).tobytes()


def softmax(scores: list[float]) -> list[float]:
    highest = max(scores)
    weights = [math.exp(score - highest) for score in scores]
    total = math.fsum(weights)
    return [weight / total for weight in weights]
