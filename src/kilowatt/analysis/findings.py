"""What each family of games gives the coach. `powergrid` and `futureenergy` beside this are `Comparer`s."""

from collections.abc import Iterable, Mapping
from importlib import import_module
from typing import Any, NamedTuple, Protocol, cast

from kilowatt.analysis.lines import Line
from kilowatt.core.moves import Move
from kilowatt.core.protocol import Json
from kilowatt.games.game import Game, rules_for


class Finding(NamedTuple):
    """One way in which a playout of the better plan went better than one of the other, in the same future.

    A figure whose name ends in `_else` is the other plan's.
    """

    code: str
    topic: str  # of the findings on one topic, only the weightiest is told
    weight: float  # about 1 for the least that is worth telling
    figures: Json


class Comparer(Protocol):
    REASONS: Mapping[str, str]  # English by code. Causes come before their effects, and are told in this order
    PURPOSES: tuple[str, ...]  # that money is spent on
    EDGE: float  # of `hard` over `normal`, in log-odds of winning

    def account(self, line: Line) -> Any:
        """What `findings` reads of a playout."""

    def findings(self, better: Any, other: Any, seat: int) -> Iterable[Finding]: ...

    def purpose(self, phase: str, move: Move) -> str:
        """What a seat's money went on, if it had less after this move."""


def comparer_for(game: Game) -> Comparer:
    return cast(Comparer, import_module(f"kilowatt.analysis.{rules_for(game).family}"))
