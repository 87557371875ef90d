"""The discount token (9.2). It remembers the plant under the token."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64

from kilowatt.core.protocol import Shape
from kilowatt.powergrid import market
from kilowatt.powergrid.hooks import SpecialRule
from kilowatt.powergrid.plants import HIGHEST_PLANT, Plant
from kilowatt.powergrid.position import Position

SUMMARY: Final = "Each round the lowest plant opens at 1, and leaves the game if nobody buys it."
EVENTS: Final = {
    "discount_placed": "Plant {plant} gets the discount: it opens at 1.",
    "discount_undercut": "Plant {plant} is drawn below the discount, and leaves the game with the token.",
    "discount_unsold": "Nobody wanted the discounted plant {plant}, so it leaves the game.",
}


@final
class Discount(SpecialRule):
    early = True  # a card that is outgrown as well still removes the token (10.4)
    most_remembered = HIGHEST_PLANT

    def auctions_began(self, state: Position) -> None:
        self.remember(state, state.market[0].number)
        state.tell_of("discount_placed", state.market[0].number)

    def minimum_bid(self, state: Position, plant: i64, least: i64) -> i64:
        if plant == self.recall(state):
            return 1
        return least

    def rejects(self, state: Position, card: i64) -> bool:
        if card >= self.recall(state):
            return False
        self.remember(state, 0)
        state.tell_of("discount_undercut", card)
        return True

    def plant_left(self, state: Position, plant: Plant, reason: str) -> None:
        if plant.number == self.recall(state):
            self.remember(state, 0)

    def auctions_ended(self, state: Position) -> bool:
        if self.recall(state) != 0:
            market.discard_lowest(state, "discount_unsold")
        return True

    def add_to_view(self, state: Position, view: Shape) -> None:
        view["discount"] = self.recall(state) or None
