"""Future Energy behind the state protocol."""

# mypyc: compile

from __future__ import annotations

from copy import deepcopy
from typing import TYPE_CHECKING, final

from mypy_extensions import i64

from kilowatt.core.errors import IllegalMove
from kilowatt.core.moves import Move
from kilowatt.core.protocol import EVERYONE, Json
from kilowatt.futureenergy import (
    aids,
    components,
    draws,
    ending,
    parsing,
    refusals,
    setup,
    start,
    tasks,
    turns,
    view,
)
from kilowatt.futureenergy.cards import NO_TILE
from kilowatt.futureenergy.player import Player
from kilowatt.futureenergy.position import Position
from kilowatt.futureenergy.setting import Setting, setting_for

if TYPE_CHECKING:
    from kilowatt.futureenergy.shapes import FutureEnergyAids, FutureEnergyComponents, FutureEnergyView


@final
class FutureEnergy(Position):
    def legal_moves(self) -> list[Move]:
        return turns.legal_moves(self)

    def allows(self, move: Move) -> bool:
        return move._notation is self.notation and turns.is_legal(self, move)

    def apply(self, move: Move) -> None:
        turns.play(self, move)

    def read(self, text: str) -> Move:
        return parsing.read(self, text)

    def refusal(self, move: Move) -> IllegalMove:
        return refusals.refusal(self, move)

    def copy(self) -> FutureEnergy:
        players = [player.copy() for player in self.players]
        other = FutureEnergy(self.setting, players, self.tiles.copy(), self.lines[:], self.offer.copy())
        self.copy_to(other)
        return other

    def draws(self) -> list[tuple[Move, int]]:
        return draws.outcomes(self)

    def draw_by(self, number: i64) -> Move:
        return draws.draw_by(self, number)

    def pile(self) -> str:
        return tasks.TASKS[self.task]

    def audience(self) -> i64:
        if self.task == tasks.CO2:
            return self.active.seat
        return EVERYONE

    def phase_name(self) -> str:
        return tasks.PHASES[self.phase]

    def view(self, seat: int | None) -> FutureEnergyView:
        return view.view(self, seat)

    def aids(self, seat: int | None, spectators: FutureEnergyAids | None = None) -> FutureEnergyAids:
        return aids.aids(self, seat, spectators)

    def components(self) -> FutureEnergyComponents:
        return components.components(self.setting)

    def options(self) -> Json:
        setting = self.setting
        options = {"players": self.seats, "board": view.BOARD, "order": [*setting.order], "modules": [*setting.modules]}
        further = {"fair_start": setting.fair_start, "start": deepcopy(self.start)}
        return options | {key: value for key, value in further.items() if value}

    def as_start(self) -> Json | None:
        return start.of_the_moment(self)

    def measures(self) -> dict[str, list[int]]:
        return view.measures(self)

    def places(self) -> list[int]:
        return ending.places(self)


def new_state(order: list[int], modules: list[int], fair_start: bool = False, position: object = None) -> FutureEnergy:
    """A game before its first tile, or at the position of a `start`."""
    setting: Setting = setting_for(tuple(order), tuple(modules), fair_start)
    players = [Player(seat, [], [], []) for seat in range(len(order))]
    board = setting.board
    state = FutureEnergy(setting, players, [NO_TILE] * len(board.sites), bytearray(len(board.links)), [])
    if position is None:
        setup.deal(state)
    else:
        start.arrange(state, position)
    return state
