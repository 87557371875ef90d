"""The shape of all that the server says of a table. The page's types are made from this.

Seats count from 0, and times are milliseconds since 1970. A view, aids, components and an atlas belong to a game,
whose own `shapes.py` describes them: the server passes them through.
"""

from collections.abc import Sequence
from typing import Any, Literal, NotRequired

from pydantic import ConfigDict, with_config
from typing_extensions import TypedDict

from kilowatt.core.protocol import Json
from kilowatt.server.tables.state import NoteCode, Stage, Unrated, VoteKind

Level = Literal["random", "easy", "normal", "medium", "hard", "expert"]
Colour = Literal["red", "blue", "green", "yellow", "purple", "black"]
Family = Literal["powergrid", "futureenergy"]
UndoWay = Literal["free", "ask"]

DOCUMENTED = ConfigDict(use_attribute_docstrings=True)
_OPEN = ConfigDict(extra="allow", use_attribute_docstrings=True)


@with_config(DOCUMENTED)
class Refusal(TypedDict):
    detail: str
    """The reason, in English."""
    code: str
    """One of the server's, or for an illegal move one of the game's."""
    figures: Json


@with_config(DOCUMENTED)
class Created(TypedDict):
    id: str
    tokens: list[str | None]
    """By seat; null for bots and invited people."""
    invitation: NotRequired[str]
    """Only if a seat is invited. The link is `/#/t/{id}/join/{invitation}`."""


# Seats


class Holder(TypedDict):
    name: str
    colour: Colour
    bot: str | None
    """A level, or the name of one of the host's bots."""


class SeatState(Holder):
    free: bool
    """Kept for an invited person, and not yet taken."""
    connected: bool
    stand_in: bool
    """A bot plays for this person until they return, or for a bot of the host's that has failed."""


class Summary(TypedDict):
    """One line in the list of a browser's games."""

    id: str
    game: str
    board: str
    stage: Stage
    round: int
    to_move: int | None
    mine: Sequence[int]
    seats: list[Holder]
    places: Sequence[int] | None
    record: bool
    """Whether the page offers the record."""
    paused: bool
    updated: int


# The log and the chat


@with_config(_OPEN)
class GameEvent(TypedDict):
    code: str


class LogEntry(TypedDict):
    """One move of the game, and what it caused."""

    number: int
    """From 1. The position after this move is `positions/{number}`."""
    move: str
    seat: int | None
    """Null for a draw."""
    round: int
    phase: str
    events: list[GameEvent]
    by: NotRequired[Literal["stand_in", "plan"]]
    """Who made it in a person's place. A plan is a limit, a queued turn or a forced move, and secret until the end."""


LogSplice = TypedDict("LogSplice", {"from": int, "items": list[LogEntry]})


class ChatLine(TypedDict):
    number: int
    """From 1."""
    seat: int
    name: str
    """As it was when the line was written."""
    colour: Colour
    text: str
    time: int


# Requests and plans


class Vote(TypedDict):
    id: int
    kind: VoteKind
    by: int
    seat: int
    move: int | None
    """An undo goes back to the position after so many moves."""
    waiting: Sequence[int]
    until: int | None
    """A request about a seat goes through then, if none of `waiting` is connected."""
    latest: int | None
    """Then it lapses, or goes through if nothing else can end the turn of `seat`."""
    seconds: int | None
    """The length of the pause that is asked for."""


class Turn(TypedDict):
    phase: str
    moves: Sequence[str]


class PricedTurn(Turn):
    cost: int


class NamedPlan(TypedDict):
    round: int
    phase: str | None
    """Null for a bid limit."""


class NoteFigures(TypedDict, total=False):
    was: int
    now: int
    refusal: Refusal
    kind: VoteKind
    other: int


class SeatNote(TypedDict):
    """What became of a seat's plans or its request. It stays until it is dismissed, or the seat moves on seeing it."""

    id: int
    seat: int
    code: NoteCode
    round: int
    news: bool
    """False once the round in which it came is over."""
    plans: list[NamedPlan]
    standing: list[NamedPlan]
    """All that the seat has set now."""
    figures: NoteFigures


class Own(TypedDict):
    """What only the holder of a seat knows."""

    auction: str | None
    """Names the running auction, if the seat is still in it."""
    limit: int | None
    """The most to bid in that auction; 0 stays out of it."""
    turns_ahead: list[str]
    """The phases of this round whose turn can still be planned, in order."""
    queue: list[PricedTurn]
    returned: list[Turn]
    """Queued turns that were handed back. Each stays until it is over or queued again."""
    forced: bool
    """Whether the server makes this seat's move when it has only one."""
    undo: UndoWay | None


class LastUndo(TypedDict):
    seat: int
    how: UndoWay
    """`free` undoes at once, and `ask` starts a vote."""
    until: int | None
    """From then on a free one starts a vote too."""


# Positions


@with_config(_OPEN)
class BasePlayer(TypedDict):
    name: str


@with_config(_OPEN)
class BaseView(TypedDict):
    """What the views of all games share."""

    to_move: int | None
    round: int
    players: list[BasePlayer]


class Choices(TypedDict):
    aids: Any
    legal_moves: list[str]
    """Empty unless it is the reader's turn."""


class Position(Choices):
    view: BaseView


class Rehearsal(Position):
    costs: list[int]
    """Of each of the turns."""


class ReplayPosition(TypedDict):
    number: int
    view: BaseView
    """Once the game is over, every player shows their secrets."""
    aids: Any
    """A spectator's."""


# The page's socket


class Picking(TypedDict):
    seat: int
    picked: Sequence[str]
    allowed: list[str]
    needed: int


class Night(TypedDict):
    """From one full hour to another."""

    start: int
    end: int
    zone: str


class ClockState(TypedDict):
    seconds: int
    deadline: int | None
    """Of the seat to pick or move, and null while a bot is. Compare it with `now`, not with the device's time."""
    night: Night | None
    """When the clock stands still. The deadline allows for it."""


class ForEverybody(TypedDict):
    type: Literal["snapshot"]
    id: str
    game: str
    family: Family
    stage: Stage
    version: int
    """Rises with moves and undos."""
    epoch: int
    """Changes when the log was rewritten: by an undo, by the pick of regions, and at the end, when secrets show."""
    board_key: str
    """Fetch `board` again when this changes."""
    seats: list[SeatState]
    spectators: int
    picking: Picking | None
    vote: Vote | None
    pace: float
    clock: ClockState | None
    hints: bool
    """Whether they are offered: one person sits at the table."""
    play_on: bool
    """Whether a new table may go on from a position of this one."""
    record: bool
    """Whether the page offers the record."""
    unattended: bool
    """No person has moved for a round, so the game waits."""
    paused_until: int | None
    """The end of an agreed pause. Until then nobody has legal moves, and the clock has no deadline."""
    places: Sequence[int] | None
    rounds: list[dict[str, list[int]]] | None
    """Once over: figures by seat at the end of each round, such as `{money: [12, 30]}`."""
    rematch: str | None
    """The next table, once somebody has asked for it. The same tokens hold the same seats there."""
    club: str | None
    unrated: Sequence[Unrated]
    """Why the game will not count for ratings, so far. Only its result says whether a stand-in played too long."""


class ForScreen(Choices):
    mine: Sequence[int]
    """The seats whose tokens the socket gave, and those that the cookie's profile holds."""
    seat: int | None
    """Whose `aids`, `legal_moves` and `own` these are: the one of `mine` to move, else the one asked for, or first."""
    revealed: int | None
    """Whose secrets `view` and `log` hold. Null for a spectator, and at a shared screen unless it asks."""
    own: Own | None
    last_undo: LastUndo | None
    """The one of `mine` whose move an undo would take back."""
    redo: int | None
    """The one of `mine` that can make again what it took back."""
    notes: list[SeatNote]
    invitation: str | None
    """For seated readers, while a seat is free."""


class Snapshot(ForEverybody, ForScreen):
    """The whole table as one reader may know it. Only `log` and `chat` build on earlier snapshots."""

    view: BaseView
    log: LogSplice
    """Keep the first `from` entries, drop the rest, and add `items`."""
    chat: list[ChatLine]
    """New lines: append those whose `number` is above the last one held."""
    now: int


class LogPiece(TypedDict):
    """The start of a long log, which goes ahead of its snapshot."""

    type: Literal["log"]
    log: LogSplice


class Pong(TypedDict):
    type: Literal["pong"]


class SocketRefusal(Refusal):
    """The socket closes after it. Connect again unless the code is `no_table`."""

    type: Literal["refused"]


# Answers to the page's requests


class Done(TypedDict):
    """It worked, and the change arrives as a snapshot."""


class Reached(TypedDict):
    version: int


class Joined(TypedDict):
    seat: int
    token: str


class Rematch(TypedDict):
    id: str


class Board(TypedDict):
    components: Any
    atlas: Any
