"""China's planned market (17.2 to 17.7). It remembers how far a restock has got."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64

from kilowatt.powergrid import market
from kilowatt.powergrid.entries import Entry
from kilowatt.powergrid.hooks import SpecialRule
from kilowatt.powergrid.plants import Plant
from kilowatt.powergrid.position import GONE, Position
from kilowatt.powergrid.setup import EVERY_PLANT, Setup

SUMMARY: Final = (
    "All plants are on sale, and before Step 3 none is replaced when sold or buried. Instead bureaucracy begins by"
    " drawing at least {least}, and keeps the highest {size}. In Step 3 the market has {step3_size}."
)
EVENTS: Final = {
    "surplus": "Plant {plant} leaves the game, since the market has too many.",
    "drew_step3_unshuffled": "The Step 3 card is drawn.",
    "step_restock_ends": "The market is no longer restocked: a plant that is sold is replaced at once.",
}

IDLE: Final = 0
DRAWING: Final = 1
CARD_WAITS: Final = 2  # for bureaucracy
CARD_DUE: Final = 3
FILLING: Final = 4  # for Step 3


@final
class Restock(SpecialRule):
    replaces: tuple[str, ...] = ("discount", "outgrown_plants")
    clashes: tuple[str, ...] = ("late_step2",)
    topic = "steps"
    most_remembered = CARD_WAITS

    def __init__(self, entry: Entry) -> None:
        super().__init__(entry)
        self.size: Final = entry.whole("size", 1, 8)
        self.least: Final = entry.whole("least", 1, 8)
        self.step3_size: Final = entry.whole("step3_size", 1, 8)

    def prepare(self, setup: Setup) -> None:
        setup.market_size = setup.seats
        setup.on_sale = EVERY_PLANT

    def plant_left(self, state: Position, plant: Plant, reason: str) -> None:
        if reason == "sold" and state.step < 3:
            state.draws_due -= 1

    def auctions_ended(self, state: Position) -> bool:
        return True

    def bureaucracy_began(self, state: Position) -> None:
        if self.recall(state) == CARD_WAITS:
            self.remember(state, CARD_DUE)
        elif state.step < 3:
            self.remember(state, DRAWING)
            state.draws_due = max(self.least, self.size - len(state.market))

    def step3_card_drawn(self, state: Position) -> bool:
        self.remember(state, CARD_DUE if self.recall(state) == DRAWING else CARD_WAITS)
        state.step3_card = GONE
        state.step2_changed = True
        state.draws_due = 0
        state.tell_plainly("drew_step3_unshuffled")
        return True

    def settle(self, state: Position) -> bool:
        stage = self.recall(state)
        if stage == IDLE or stage == CARD_WAITS:
            return False
        if stage == CARD_DUE:
            self.remember(state, FILLING)
            market.discard_lowest(state, "step3_change", False)
            state.draws_due = max(0, self.step3_size - len(state.market))
            return True
        while len(state.market) > (self.size if stage == DRAWING else self.step3_size):
            market.discard_lowest(state, "surplus", False)
        self.remember(state, IDLE)
        if stage == FILLING:
            state.step_due = 3
        return True

    def renew(self, state: Position) -> bool:
        return state.step < 3

    def announce_step(self, state: Position, before: i64) -> None:
        if state.step == 3:
            state.tell("step_restock_ends", step=3)
