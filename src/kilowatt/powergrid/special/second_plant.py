"""The discounted plant does not use up its buyer's purchase (29.5). It remembers that seat, plus 1."""

# mypyc: compile

from typing import Final, final

from kilowatt.powergrid import auction
from kilowatt.powergrid.hooks import SpecialRule
from kilowatt.powergrid.plants import Plant
from kilowatt.powergrid.position import Position
from kilowatt.powergrid.setting import MOST_SEATS

SUMMARY: Final = "Whoever buys the discounted plant may buy one more that round."
EVENTS: Final = {"stays_in_phase": "{seat} bought the discounted plant, and so may buy another."}


@final
class SecondPlant(SpecialRule):
    needs: tuple[str, ...] = ("discount",)
    most_remembered = MOST_SEATS

    def sold(self, state: Position, plant: Plant) -> None:
        if auction.minimum(state, plant.number) < plant.number:
            self.remember(state, state.leader + 1)
            state.in_phase |= 1 << state.leader
            if state.log is not None:
                state.tell("stays_in_phase", seat=state.leader)

    def frees_from_buying(self, state: Position) -> bool:
        return self.recall(state) == state.to_move + 1
