"""Power Grid behind the state protocol."""

# mypyc: compile

from copy import deepcopy
from typing import final

from kilowatt.core.errors import IllegalMove, refuse
from kilowatt.core.moves import Move
from kilowatt.core.protocol import Json, Shape, State
from kilowatt.powergrid import ahead, corrections, ending, start, turns
from kilowatt.powergrid.aids import aids
from kilowatt.powergrid.components import components
from kilowatt.powergrid.notation import DRAW, TOP
from kilowatt.powergrid.position import PHASES, Position
from kilowatt.powergrid.refusals import refusal
from kilowatt.powergrid.selection import RULE_SWITCHES
from kilowatt.powergrid.texts import REFUSALS
from kilowatt.powergrid.view import view


@final
class PowerGrid(Position):
    def legal_moves(self) -> list[Move]:
        return turns.legal_moves(self)

    def allows(self, move: Move) -> bool:
        return self.setting.notation.issued(move) and turns.is_legal(self, move._code)

    def apply(self, move: Move) -> None:
        if move._code < 0:
            corrections.apply(self, move)
        else:
            turns.play(self, move._code)

    def correction(self, text: str) -> Move:
        return corrections.checked(self, text)

    def read(self, text: str) -> Move:
        return self.setting.notation.read(text, self.setting.elsewhere)

    def refusal(self, move: Move) -> IllegalMove:
        return refuse(REFUSALS, "not_a_turn") if move._code < 0 else refusal(self, move._code)

    def copy(self) -> "PowerGrid":
        return PowerGrid(self.setting, self.seats, self)

    def draws(self) -> list[tuple[Move, int]]:
        return turns.draws(self)

    def pile(self) -> str:
        return (
            "backs" if self.asked == TOP else "deck" if self.asked == DRAW else self.setting.notation.kinds[self.asked]
        )

    def phase_name(self) -> str:
        return PHASES[self.phase]

    def view(self, seat: int | None) -> Shape:
        return view(self, seat)

    def has_secrets(self) -> bool:
        return self.hidden_money

    def aids(self, seat: int | None, spectators: Shape = None) -> Shape:
        return aids(self, seat, spectators)

    def components(self) -> Shape:
        return components(self.setting)

    def options(self) -> Json:
        selection = self.setting.selection
        options: Json = {
            "players": self.seats,
            "board": selection.board.id or deepcopy(selection.board.data),
            "regions": list(self.setting.setup.regions),
            "order": self.first_order.copy(),
            **{code: code in selection.switched for code in RULE_SWITCHES},
            "hidden_money": self.hidden_money,
        }
        if selection.house_rules:
            options["house_rules"] = deepcopy(selection.house_rules)
        if self.start is not None:
            options["start"] = deepcopy(self.start)
        return options

    def as_start(self) -> Json | None:
        return start.of_the_moment(self)

    def revision(self) -> int:
        return self.setting.selection.revision

    def measures(self) -> dict[str, list[int]]:
        return {
            "cities": [len(player.cities) for player in self.players],
            "capacity": [player.capacity() for player in self.players],
            "money": [player.money for player in self.players],
        }

    def places(self) -> list[int]:
        return ending.places(self)

    def draft(self) -> "PowerGrid":
        other = self.copy()
        other.was_ending = self.was_ending if self.drafting else bool(ending.reason(self))
        other.drafting = True
        return other

    def turns_ahead(self, seat: int) -> list[str]:
        return ahead.turns_ahead(self, seat)

    def rehearsal(self, seat: int, phase: str) -> State:
        other = self.draft()
        ahead.skip_to(other, seat, phase)
        return other

    def cost(self, move: Move) -> int:
        return ahead.cost(self, move._code)

    def auction_of(self, seat: int) -> str | None:
        return ahead.auction_of(self, seat)

    def bid_up_to(self, limit: int) -> Move | None:
        return ahead.bid_up_to(self, limit)
