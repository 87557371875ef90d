"""All that is stored about a table beside its game. Old rows must open forever: give every new field a default."""

from dataclasses import dataclass, replace
from typing import Any, Literal

Stage = Literal["lobby", "regions", "playing", "over"]


@dataclass(frozen=True, slots=True)
class Limit:
    auction: str
    most: int


@dataclass(frozen=True, slots=True)
class QueuedTurn:
    round: int
    phase: str
    moves: tuple[str, ...]
    cost: int


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    colour: str
    bot: str | None = None
    token_hash: str | None = None
    stand_in: bool = False
    forced: bool = False  # the person wants their only legal move made for them
    limit: Limit | None = None
    queue: tuple[QueuedTurn, ...] = ()
    notice: dict[str, Any] | None = None  # why the queue was not played
    time_left: float | None = None  # on the clock, when the person last moved
    time_owed: float = 0  # spent on a turn that they then undid

    @property
    def free(self) -> bool:
        return self.bot is None and self.token_hash is None


@dataclass(frozen=True, slots=True)
class Vote:
    id: int
    kind: Literal["undo", "hand_over"]
    by: int
    seat: int
    waiting: tuple[int, ...]
    move: int | None = None  # an undo leaves this many moves
    until: float | None = None  # from then on, people who are not connected count as agreeing to a hand-over


@dataclass(frozen=True, slots=True)
class Clock:
    """The running clock of one person's turn."""

    seat: int
    round: int
    phase: str
    deadline: float


@dataclass(frozen=True, slots=True)
class Glance:
    """What lists of tables show, so that they need not replay the games."""

    game: str = ""
    board: str = ""
    round: int = 1
    to_move: int | None = None
    places: tuple[int, ...] | None = None


@dataclass(frozen=True, slots=True)
class ChatLine:
    number: int
    seat: int
    text: str
    time: int


@dataclass(slots=True)
class TableState:
    """Every field holds a value that never changes, so a shallow copy is a whole one."""

    secret: str  # the id, the invitation and the rematch are derived from it
    seed: str  # in hexadecimal
    address: str  # where the table was made, for links that the command line prints
    seats: tuple[Seat, ...]
    stage: Stage = "playing"
    version: int = 0
    steady_since: int = 0  # the version after the last move or undo of a person's choosing
    epoch: int = 0  # rises whenever the log is rewritten
    marks: str = ""  # a letter for each move; see `Table.play`
    moved_at: float = 0
    pace: float = 0
    turn_seconds: int | None = None
    clock: Clock | None = None
    regions: Literal["by lot", "given", "picked"] = "by lot"
    picked: tuple[str, ...] = ()
    vote: Vote | None = None
    rematch: str | None = None
    glance: Glance = Glance()

    def change_seat(self, seat: int, **changes: Any) -> None:
        self.seats = (*self.seats[:seat], replace(self.seats[seat], **changes), *self.seats[seat + 1 :])

    def seat_of(self, token_hash: str) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.token_hash == token_hash), None)

    def people(self) -> list[int]:
        """The seats that are for people, taken or not."""
        return [number for number, seat in enumerate(self.seats) if seat.bot is None]
