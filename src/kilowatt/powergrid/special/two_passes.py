"""Manhattan has no steps: its deck is gone through twice (29.1, 29.6). It remembers how often that ran out."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64

from kilowatt.core.protocol import Shape
from kilowatt.powergrid import deck, market
from kilowatt.powergrid.hooks import SpecialRule
from kilowatt.powergrid.position import Position
from kilowatt.powergrid.setup import NEVER, Setup

SUMMARY: Final = (
    "The game stays in Step 1. Two plants are buried each round until the deck runs out and they become the deck."
    " When that runs out too, every plant is on sale."
)
EVENTS: Final = {
    "put_under": "Plant {plant} goes to the bottom of the deck.",
    "deck_ran_out": "The deck has run out for good. Every plant is on sale, and each round the lowest leaves the game.",
}


@final
class TwoPasses(SpecialRule):
    clashes: tuple[str, ...] = ("late_step2", "restock", "set_aside", "under_card")
    topic = "steps"
    most_remembered = 2

    def prepare(self, setup: Setup) -> None:
        setup.has_steps = False
        setup.figures["step2_at"] = NEVER

    def deck_empty(self, state: Position) -> None:
        if self.recall(state) == 0:
            self.remember(state, 1)
            deck.reshuffle(state)
            state.tell_plainly("reshuffled")
        if self.recall(state) == 1 and state.deck is None:
            self.remember(state, 2)
            state.tell_plainly("deck_ran_out")

    def on_sale(self, state: Position, count: i64) -> i64:
        return len(state.market) if self.recall(state) == 2 else count

    def renew(self, state: Position) -> bool:
        highest = market.highest_to_bury(state)
        if self.recall(state) == 0:
            market.bury_highest(state)
            market.bury_highest(state)
        elif self.recall(state) == 2:
            market.discard_lowest(state, "retired")
        elif highest is not None:
            state.tell_of("put_under", highest.number)
            market.take(state, highest, "put_under")
            deck.put_under(state, highest.number)
        return True

    def add_to_view(self, state: Position, view: Shape) -> None:
        view["deck"]["run_out"] = self.recall(state)
