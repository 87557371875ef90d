"""Bureaucracy turns the market over twice as fast (12, 30). It remembers when it need not."""

# mypyc: compile

from typing import Final, final

from kilowatt.powergrid import market
from kilowatt.powergrid.hooks import SpecialRule
from kilowatt.powergrid.plants import Plant
from kilowatt.powergrid.position import Position
from kilowatt.powergrid.setting import LAST_ROUND

SUMMARY: Final = "Before Step 3, bureaucracy also removes the lowest plant, unless an unsold discount did this round."


@final
class LowestLeavesToo(SpecialRule):
    clashes: tuple[str, ...] = ("restock", "two_passes")
    topic = "burial"
    most_remembered = LAST_ROUND

    def plant_left(self, state: Position, plant: Plant, reason: str) -> None:
        if reason == "discount_unsold":
            self.remember(state, state.round)

    def after_burial(self, state: Position) -> None:
        if self.recall(state) != state.round:
            market.discard_lowest(state, "retired")
