"""Buying one plant ends the resupply of a fuel (9.4). It remembers whether that has happened."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64

from kilowatt.core.protocol import Json
from kilowatt.powergrid.entries import Entry
from kilowatt.powergrid.faults import bad
from kilowatt.powergrid.hooks import SpecialRule
from kilowatt.powergrid.plants import Plant
from kilowatt.powergrid.position import Position
from kilowatt.powergrid.setup import Setup

SUMMARY: Final = "Once a player has bought plant {plant}, {fuel} is never resupplied."
EVENTS: Final = {"phased_out": "From now on, {fuel} is never resupplied."}


@final
class PhaseOut(SpecialRule):
    repeatable = True
    most_remembered = 1

    def __init__(self, entry: Entry) -> None:
        super().__init__(entry)
        self.plant: Final = entry.plant("plant")
        self.fuel: Final = entry.fuel("fuel")

    def complete(self, setup: Setup) -> None:
        if self.plant not in setup.plants:
            raise bad("plant_is_out", plant=self.plant)

    def arrange(self, state: Position, start: Json) -> None:
        if any(self.plant in player.plant_numbers() for player in state.players):
            self.remember(state, 1)

    def sold(self, state: Position, plant: Plant) -> None:
        if plant.number == self.plant:
            self.remember(state, 1)
            if state.log is not None:
                state.tell("phased_out", fuel=state.setting.fuels[self.fuel])

    def resupply_rate(self, state: Position, fuel: i64, rate: i64) -> i64:
        return 0 if fuel == self.fuel and self.recall(state) != 0 else rate
