"""Power Grid's reasons."""

from kilowatt.analysis.powergrid.accounts import account
from kilowatt.analysis.powergrid.comparisons import findings
from kilowatt.analysis.powergrid.texts import REASONS
from kilowatt.core.moves import Move

__all__ = ["EDGE", "PURPOSES", "REASONS", "account", "findings", "purpose"]

PURPOSES = ("plants", "fuel", "cities")
EDGE = 2.6


def purpose(phase: str, move: Move) -> str:
    return {"auction": "plants", "fuel": "fuel"}.get(phase, "cities")
