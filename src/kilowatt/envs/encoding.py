"""Private. The one encoding behind all the adapters and the data sets; docs/learning.md describes it."""

# mypyc: compile

import json
import operator
from importlib import import_module
from typing import Any, Final, final

from mypy_extensions import i64

from kilowatt.bots.contract import Plan, Strategy
from kilowatt.bots.families import strategy_for
from kilowatt.core.errors import IllegalMove
from kilowatt.core.moves import Move
from kilowatt.core.protocol import Json, State
from kilowatt.core.spelling import Names, quote
from kilowatt.envs.arrays import Arrays
from kilowatt.envs.layout import FLAG, Encoder, Row, Span, index_moves, indexes
from kilowatt.games.game import Game, legal, rules_for, state_of

Choices = dict[int, Move] | dict[int, Plan]

_ACTIONS: Final = Names(["moves", "plans"])
_PLAN_SCALE: Final = 20
_MOST_KEPT: Final = 64
_KEPT: Final[dict[str, "Encoding"]] = {}


@final
class Encoding:
    """It fits every game of the same edition, board, seat count and modules, whatever the regions and the order."""

    def __init__(self, game: Game, actions: object) -> None:
        self._game: Final = game.copy()
        self.shape: Final = shape_of(game)
        self.actions: Final[str] = _ACTIONS.require(actions, "kind of actions")
        self.strategy: Final[Strategy | None] = strategy_for(game) if self.actions == "plans" else None
        encoder: Encoder = import_module(f"kilowatt.envs.{rules_for(game).family}").encoder(game)
        self._encoder: Final = encoder
        self.layout: Final = encoder.layout
        self.moves: Final = encoder.moves
        self.draws: Final = encoder.draws
        self.secret_draws: Final = encoder.secret_draws
        self.draw_index: Final = indexes(encoder.draws)
        self._move_index: Final[dict[str, int]] = indexes(encoder.moves)
        self.size: i64 = len(encoder.moves)
        self._figure_index: dict[str, int] = {}
        self._offered = self.layout.size
        self._figures: i64 = 0
        if self.strategy is not None:
            self.size = self.strategy.slots
            self._figure_index = indexes(self.strategy.figure_names)
            self._offered = self.layout.block("plan_offered", FLAG, self.size)
            self._figures = self.layout.block("plan_figures", _PLAN_SCALE, self.size, len(self._figure_index))
        self._plans_span: Final = Span(self._offered, self.layout.size)
        self.arrays: Final = Arrays(self.layout)

    def __deepcopy__(self, memo: object) -> "Encoding":
        return self  # it never changes

    def __reduce__(self) -> tuple[Any, ...]:
        return encoding_for, (self._game, self.actions)

    def difference(self, other: "Encoding") -> str:
        """Why the other's games do not fit this one, as `it has board usa, not germany`; nothing if they do."""
        for key, own in self.shape.items():
            if other.shape[key] != own:
                theirs, ours = _told(other.shape[key]), _told(own)
                return f"it has {key} {theirs}, not {ours}" if theirs != ours else f"it has another {key} {ours}"
        if other.moves != self.moves or other.layout.blocks != self.layout.blocks:
            return "it has other actions or blocks"
        return ""

    def choices(self, state: State) -> Choices:
        """What each legal action of the seat to move stands for."""
        if self.strategy is not None:
            return {plan.slot: plan for plan in self.strategy.plans(state)}
        return index_moves(state.legal_moves(), self._move_index)

    def number(self, action: Any) -> int:
        """An action as a plain number. Raises IllegalMove if it is in no mask, ever."""
        try:
            number = action if isinstance(action, int) else operator.index(action)
        except TypeError:
            given = f"an array of shape {action.shape}" if getattr(action, "shape", ()) else quote(action)
            raise IllegalMove(f"an action is one integer, not {given}") from None
        if not 0 <= number < int(self.size):  # as an i64, a huge number would overflow
            raise IllegalMove(f"there is no action {quote(number)}; they run from 0 to {self.size - 1}")
        return number

    def name(self, action: int) -> str:
        """What an action is called in any position."""
        return f"plan {action}" if self.strategy is not None else self.moves[action]

    def refusal(self, state: State, action: int) -> str:
        """Why the seat to move may not take an action that is outside its mask. For a move, the engine says."""
        if self.strategy is not None:
            return "it is not among the plans on offer"
        try:
            legal(state, self._encoder.notation(action, state))
        except IllegalMove as error:
            return str(error)
        raise AssertionError("the mask marks every legal move that has an action")

    def row(self, seat: i64) -> Row:
        return Row(self.layout.size, seat, self._encoder.seats)

    def write(self, row: Row, state: State, known: i64, choices: Choices) -> None:
        """As `Encoder.write`, and with plans, add the figures of those on offer."""
        self._encoder.write(row, state, known)
        if self.strategy is not None:
            row.clear(self._plans_span)
            for plan in choices.values():
                assert isinstance(plan, Plan)
                self._write_plan(row, plan)

    def _write_plan(self, row: Row, plan: Plan) -> None:
        row.mark(self._offered + plan.slot)
        start = self._figures + plan.slot * len(self._figure_index)
        for name, figure in plan.figures.items():
            if name in self._figure_index:
                row.put(start + self._figure_index[name], figure)


def shape_of(game: Game) -> Json:
    """The options of `new_game` on which the actions and the blocks depend."""
    options = state_of(game).options()
    return {
        "game": rules_for(game).name,
        "board": options["board"],
        "players": options["players"],
        "modules": options.get("modules", []),
        **({"house_rules": changes} if (changes := _of_the_box(options.get("house_rules", {}))) else {}),
    }


def _of_the_box(house_rules: Json) -> Json:
    """Those that change which pieces there are."""
    return {key: value for key, value in house_rules.items() if key in ("trust", "without_plants", "plants")}


def encoding_for(game: Game, actions: object) -> Encoding:
    """The same object for all games of a shape, since making one takes as long as hundreds of observations."""
    key = json.dumps([shape_of(game), state_of(game).revision(), _ACTIONS.require(actions, "kind of actions")])
    encoding = _KEPT.get(key)
    if encoding is None:
        if len(_KEPT) >= _MOST_KEPT:
            _KEPT.clear()
        encoding = _KEPT[key] = Encoding(game, actions)
    return encoding


def _told(option: object) -> str:
    return f"{quote(option['id'])} from a file" if isinstance(option, dict) else str(option or "none")
