"""All that is stored about a table beside its game.

Old rows must open forever: give every new field a default, and teach `storage/upgrade.py` any other change.
"""

from dataclasses import dataclass, field, fields, replace
from operator import attrgetter
from typing import Any, Literal

Stage = Literal["lobby", "regions", "playing", "over"]
VoteKind = Literal["undo", "hand_over", "free_seat", "pause", "resume"]
Unrated = Literal[
    "hints",
    "undos",  # that nobody had to agree to
    "start",  # a chosen position, seed or record
    "stand_in",  # for over a third of a seat's moves
    "host_bot",  # one of `--bot`, which has no rating
    "house_rules",
    "earlier",  # begun under a release that noted none of these
]
NoteCode = Literal[
    "price_rose",  # {was, now}
    "queue_refused",  # {refusal}
    "limit_too_low",  # its owner must open the bidding
    "never_came",  # the plan's turn or auction
    "undone",  # by the seat's own undo
    "set_again",  # after the undo of {other}
    "refused",  # the seat's request of this {kind}, by {other}
    "lapsed",  # the seat's request of this {kind}
]


@dataclass(frozen=True, slots=True)
class Limit:
    round: int
    auction: str
    most: int
    begun: bool = True  # False while it waits for an auction that was undone

    @property
    def occasion(self) -> tuple[int, str]:
        return self.round, self.auction


@dataclass(frozen=True, slots=True)
class QueuedTurn:
    round: int
    phase: str
    moves: tuple[str, ...]
    cost: int

    @property
    def occasion(self) -> tuple[int, str]:
        return self.round, self.phase


Plan = Limit | QueuedTurn


@dataclass(frozen=True, slots=True)
class Settled:
    """A plan that was played or handed back, kept for an undo to set it again."""

    plan: Plan
    at: int  # the number of moves made by then


@dataclass(frozen=True, slots=True)
class Note:
    """Tells one seat what became of its plans or its request."""

    id: int
    code: NoteCode
    round: int  # that it is about
    last_round: int  # after which it is no longer news
    plans: tuple[Plan, ...] = ()
    figures: dict[str, Any] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Clock:
    """The clock of one person's turn. It stays until the turn is over, even if a stand-in takes over."""

    seat: int
    round: int
    phase: str
    deadline: float
    renewed: bool = False  # the person came back after it had run out

    @property
    def turn(self) -> tuple[int, int, str]:
        return self.seat, self.round, self.phase


@dataclass(frozen=True, slots=True)
class Night:
    """The hours of each day in which the clock stands still."""

    start: int
    end: int
    zone: str  # such as Europe/Berlin


@dataclass(frozen=True, slots=True)
class Pause:
    by: int
    since: float
    until: float


@dataclass(frozen=True, slots=True)
class Timing:
    """How the clock stood when a person made a choice."""

    at: int  # the number of moves before it
    clock: Clock
    left: float


@dataclass(frozen=True, slots=True)
class Key:
    """A token of a seat, and a device that knows it."""

    device: str
    token_hash: str


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    colour: str
    bot: str | None = None
    token_hash: str | None = None
    stand_in: bool = False
    away_since: int = 0  # the number of moves made when the stand-in took over
    forced: bool = False  # the person wants their only legal move made for them
    plans: tuple[Plan, ...] = ()
    settled: tuple[Settled, ...] = ()
    returned: tuple[QueuedTurn, ...] = ()  # handed back, for the person to go on from
    notes: tuple[Note, ...] = ()
    notes_made: int = 0
    timings: tuple[Timing, ...] = ()
    time_owed: float = 0  # spent on a turn that they then undid
    players: tuple[str, ...] = ()  # the profiles that hold it
    owner: str | None = None  # the one of them whose result it is
    keys: tuple[Key, ...] = ()
    vacated: bool = False  # its player has deleted their profile

    @property
    def free(self) -> bool:
        return self.bot is None and self.token_hash is None


@dataclass(frozen=True, slots=True)
class Vote:
    id: int
    kind: VoteKind
    by: int
    seat: int
    waiting: tuple[int, ...]
    move: int | None = None  # an undo leaves this many moves
    until: float | None = None  # a request about a seat is carried then, if nobody who is waited for is connected
    latest: float | None = None  # and from then on it waits for nobody
    seconds: int | None = None  # the length of a pause


@dataclass(frozen=True, slots=True)
class Undone:
    """What an undo took back, for a redo."""

    seat: int
    moves: tuple[str, ...]
    marks: str
    proxies: str


@dataclass(frozen=True, slots=True)
class Glance:
    """What lists of tables show, so that they need not replay the games."""

    game: str = ""
    board: str = ""
    round: int = 1
    to_move: int | None = None
    places: tuple[int, ...] | None = None
    hidden_money: bool = False


@dataclass(frozen=True, slots=True)
class ChatLine:
    """It keeps the name and colour that its writer had, since seats change hands."""

    number: int
    seat: int
    text: str
    time: int
    name: str = ""
    colour: str = ""


@dataclass(frozen=True, slots=True)
class LeftBehind:
    """A chat line whose writer has left the lobby."""

    line: int
    player: str | None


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
    proxies: str = ""  # likewise, as far as the last move that was made in a person's place
    undone: tuple[Undone, ...] = ()  # since the last move, the latest last
    moved_at: float = 0
    pace: float = 0
    turn_seconds: int | None = None
    night: Night | None = None
    clock: Clock | None = None
    pause: Pause | None = None
    deserted: tuple[int, str] | None = None  # the round and phase since which every person has a stand-in
    plays_on: bool = False  # although it is deserted
    regions: Literal["by lot", "given", "picked"] = "by lot"
    picked: tuple[str, ...] = ()
    vote: Vote | None = None
    rematch: str | None = None
    glance: Glance = Glance()
    club: str | None = None
    unrated: tuple[Unrated, ...] = ("earlier",)
    left_behind: tuple[LeftBehind, ...] = ()
    access: int = 0  # rises whenever a device may have gained or lost a seat
    format: int = 2

    def __copy__(self) -> "TableState":
        return TableState(*_all_fields(self))

    def change_seat(self, seat: int, **changes: Any) -> None:
        holder = self.seats[seat]
        if any(getattr(holder, name) != value for name, value in changes.items()):
            self.replace_seat(seat, replace(holder, **changes))

    def replace_seat(self, number: int, seat: Seat) -> None:
        self.seats = (*self.seats[:number], seat, *self.seats[number + 1 :])

    def seat_of(self, token_hash: str) -> int | None:
        for number, seat in enumerate(self.seats):
            if token_hash == seat.token_hash or (seat.keys and any(key.token_hash == token_hash for key in seat.keys)):
                return number
        return None

    def held_by(self, player: str | None) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if player in seat.players]

    def players(self) -> list[str]:
        return [*dict.fromkeys(player for seat in self.seats for player in seat.players)]

    def leave_unrated(self, reason: Unrated) -> None:
        if reason not in self.unrated:
            self.unrated += (reason,)

    def people(self) -> list[int]:
        """The seats that are for people, taken or not."""
        return [number for number, seat in enumerate(self.seats) if seat.bot is None]

    @property
    def live_among_people(self) -> bool:
        """While this holds, nobody may be helped to more than the table shows."""
        return self.stage != "over" and len(self.people()) > 1


_all_fields = attrgetter(*(each.name for each in fields(TableState)))
