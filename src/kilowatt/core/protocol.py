"""The state protocol. Undo, records, the server, the arena and search are written once, against this."""

# mypyc: compile

from typing import Any, Final

from mypy_extensions import i64

from kilowatt.core.errors import IllegalMove, refuse
from kilowatt.core.moves import Move
from kilowatt.core.texts import REFUSALS

CHANCE: Final = -1
OVER: Final = -2
EVERYONE: Final = -3
CORRECTION: Final = "set"  # the kind of move that sets a figure right. Records hold them, and `Game.play` refuses them

Json = dict[str, Any]
Shape = Any  # one of the TypedDicts in a game's `shapes.py`


def by_weight(draws: list[tuple[Move, int]], number: int) -> Move:
    """The draw on which a number falls when the weights are counted off, round and round."""
    total = 0
    for _, weight in draws:
        total += weight
    number %= total
    for move, weight in draws:
        number -= weight
        if number < 0:
            return move
    raise AssertionError("the number lies below the total weight")


class State:
    """A position and the rules that move it on. It holds no history, no names and no shuffled deck."""

    def __init__(self, seats: i64) -> None:
        self.seats: i64 = seats
        self.to_move: i64 = CHANCE  # a seat, CHANCE or OVER
        self.round: i64 = 1
        # While this is a list, `apply` adds what happened: {"code": "bought_plant", "seat": 0, "plant": 4, ...}.
        # A figure named "secret" is shown only to the `audience` of the draw that caused it. Copies keep no log.
        self.log: list[Json] | None = None

    # Playing

    def legal_moves(self) -> list[Move]:
        """A new list of the moves of the seat to move, in a stable order. Not called at a draw or after the end."""
        raise NotImplementedError

    def allows(self, move: Move) -> bool:
        """Whether the move is legal now, draws included. False for a move that this state's notation did not issue."""
        raise NotImplementedError

    def apply(self, move: Move) -> None:
        """Make a move that is allowed, and all that follows by itself up to the next choice or draw."""
        raise NotImplementedError

    def read(self, text: str) -> Move:
        """The move that a person means by `text`, legal or not. Raises IllegalMove if it is no move at all."""
        raise NotImplementedError

    def refusal(self, move: Move) -> IllegalMove:
        """Why a move that `read` gave is not allowed. Not called after the end."""
        raise NotImplementedError

    def correction(self, text: str) -> Move:
        """A `CORRECTION` that `apply` can make now, in one spelling. Raises IllegalMove."""
        raise refuse(REFUSALS, "no_corrections")

    def copy(self) -> "State":
        raise NotImplementedError

    # Chance

    def draws(self) -> list[tuple[Move, int]]:
        """The possible chance moves in a stable order, each with a whole, positive weight."""
        raise NotImplementedError

    def draw_by(self, number: i64) -> Move:
        """`by_weight` of the draws, which a game may find more quickly."""
        return by_weight(self.draws(), number)

    def pile(self) -> str:
        """The name of the pile being drawn from. Each pile has its own stream of luck."""
        raise NotImplementedError

    def audience(self) -> i64:
        """The one seat that sees the coming draw before the end, or EVERYONE.

        A secret pile is drawn without replacement, its weights count its cards, and no public draw shares its
        moves' `kind`. The values drawn must not change which moves are legal.
        """
        return EVERYONE

    # Showing

    def phase_name(self) -> str:
        raise NotImplementedError

    def view(self, seat: int | None) -> Shape:
        """What a seat, or a spectator, may know. It has `players`, by seat. `to_move` is a seat, CHANCE or None."""
        raise NotImplementedError

    def has_secrets(self) -> bool:
        """Whether a seat's view can differ from a spectator's."""
        return True

    def aids(self, seat: int | None, spectators: Shape = None) -> Shape:
        """The sums that the page and the terminal do for a reader: routes, proposals, likely slips. Not public.

        Given the `spectators`' aids in this position, it takes from them what is the same for all.
        """
        raise NotImplementedError

    def components(self) -> Shape:
        raise NotImplementedError

    def options(self) -> Json:
        """The arguments of `new_game` that set this game up again, with whatever fell by lot."""
        raise NotImplementedError

    def as_start(self) -> Json | None:
        """The option `start` for this position, or None at a moment that only moves can lead to."""
        raise NotImplementedError

    def revision(self) -> int:
        """The revision of the rules that this game began under."""
        return 1

    def measures(self) -> dict[str, list[int]]:
        """Figures by seat for the charts of a finished game, such as {"money": [12, 30]}."""
        raise NotImplementedError

    def places(self) -> list[int]:
        """Each seat's place, from 1, once the game is over. Tied seats share the better place."""
        raise NotImplementedError

    # Acting ahead. A game without auctions or plannable turns leaves these as they are.

    def draft(self) -> "State":
        """A copy for trying out a turn: it puts off any draw that cannot change the rest of that turn."""
        return self.copy()

    def turns_ahead(self, seat: int) -> list[str]:
        """The phases of this round in which the seat's turn is not over and can be planned, in order."""
        return []

    def rehearsal(self, seat: int, phase: str) -> "State":
        """A draft in which it is the seat's turn in one of its `turns_ahead`, as if nobody had moved meanwhile."""
        raise NotImplementedError

    def cost(self, move: Move) -> int:
        """What a legal move of a plannable turn costs its player at once."""
        return 0

    def auction_of(self, seat: int) -> str | None:
        """A name, unique in the game, for the running auction if the seat is still in it."""
        return None

    def bid_up_to(self, limit: int) -> Move | None:
        """The lowest bid of the seat to move if it is within `limit`, else its pass; None if it may do neither."""
        return None
