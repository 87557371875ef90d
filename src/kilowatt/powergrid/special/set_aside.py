"""Some plants wait for Step 2 (26.1, 26.2). It remembers those that a `start` position has elsewhere."""

# mypyc: compile

from typing import Final, final

from kilowatt.core.protocol import Json
from kilowatt.powergrid import deck
from kilowatt.powergrid.entries import Entry
from kilowatt.powergrid.hooks import SpecialRule
from kilowatt.powergrid.plants import HIGHEST_PLANT, bits_of, numbers
from kilowatt.powergrid.position import Position
from kilowatt.powergrid.setup import Setup

SUMMARY: Final = "Plants {plants} are set aside, and top the deck in that order when Step 2 comes."
EVENTS: Final = {"set_aside_returned": "Plants {plants} go on top of the deck."}


@final
class SetAside(SpecialRule):
    early = True  # a position's deck loses them before another rule orders it
    most_remembered: int = (2 << HIGHEST_PLANT) - 1

    def __init__(self, entry: Entry) -> None:
        super().__init__(entry)
        self.plants: Final = entry.plants("plants")

    def prepare(self, setup: Setup) -> None:
        setup.aside = self.plants

    def arrange(self, state: Position, start: Json) -> None:
        if state.step > 1:
            return
        if "deck" not in start:
            deck.leave_out(state, bits_of(self.plants))
        placed = numbers(state.market) + [plant for player in state.players for plant in player.plant_numbers()]
        self.remember(state, bits_of(placed) | state.buried | deck.unseen(state))

    def before_step2_change(self, state: Position) -> None:
        plants = [plant for plant in self.plants if self.recall(state) >> plant & 1 == 0]
        if plants:
            deck.put_on_top(state, plants)
            if state.log is not None:
                state.tell("set_aside_returned", plants=plants)
