"""The first player to opt out clears a plant (24.4, 24.5). It remembers the last round in which one did."""

# mypyc: compile

from typing import Final, final

from kilowatt.powergrid import market
from kilowatt.powergrid.hooks import SpecialRule
from kilowatt.powergrid.position import Position
from kilowatt.powergrid.setting import LAST_ROUND

SUMMARY: Final = (
    "When the first player of a round opts out, the lowest plant leaves the game. None does for lack of a sale."
)
EVENTS: Final = {"opt_out_removed": "Nobody had opted out yet this round, so plant {plant} leaves the game."}


@final
class OptOutRemoves(SpecialRule):
    most_remembered = LAST_ROUND

    def opted_out(self, state: Position) -> None:
        if self.recall(state) != state.round:
            self.remember(state, state.round)
            market.discard_lowest(state, "opt_out_removed")

    def auctions_ended(self, state: Position) -> bool:
        return True
