"""The shape of all that the coach says. The page's types are made from this, and docs/analysis.md explains it."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from kilowatt.core.protocol import Json
from kilowatt.server.shapes import Family, GameEvent, Holder, LogSplice, Position, Reached


class Plan(TypedDict):
    code: str
    figures: Json
    moves: list[str]
    limit: int | None
    text: str
    """In English."""


class Reason(TypedDict):
    code: str
    figures: Json
    share: float
    certain: bool
    text: str


class Worth(TypedDict):
    plant: int
    price: int


class RatedPlan(Plan):
    chance: float
    margin: float
    reasons: list[Reason]
    against: NotRequired[int | None]
    worth: NotRequired[Worth | None]


class Hint(TypedDict):
    seat: int
    after: list[str]
    """The drafted moves that every plan begins with. Its words tell only what it adds."""
    plan: RatedPlan
    others: list[RatedPlan]


class Hinted(Reached):
    hint: Hint


class Judged(TypedDict):
    move_number: int
    """Of the decision's first move."""
    seat: int
    round: int
    phase: str
    margin: float
    played_plan: Plan
    reasons: list[Reason]


class Mistake(Judged):
    cost: float
    better_plan: Plan


class GoodDecision(Judged):
    gain: float
    other_plan: Plan


class SwingStep(TypedDict):
    by: int
    plan: Plan


class Swing(TypedDict):
    move_number: int
    round: int
    seat: int
    before: float
    after: float
    cause: Literal["draw", "choice", "several"]
    event: NotRequired[GameEvent]
    by: NotRequired[int]
    played_plan: NotRequired[Plan]
    other_plan: NotRequired[Plan]
    steps: NotRequired[list[SwingStep]]
    was_better: NotRequired[bool | None]
    reasons: NotRequired[list[Reason]]


class Spending(TypedDict):
    spent: dict[str, int]
    earned: int
    left: int


class GraphPoint(TypedDict):
    move_number: int
    round: int


class Outline(TypedDict):
    chances: list[list[float]]
    """Each seat's chance of winning, at each of the `points`."""
    points: list[GraphPoint]
    spending: list[Spending]


class Findings(Outline):
    swings: list[Swing]
    mistakes: list[Mistake]
    best: list[GoodDecision]


class Reviewed(TypedDict):
    review: Findings | None
    """Null until it is ready. Ask again every second."""


class WinningLine(TypedDict):
    move_number: int
    plans: list[Plan]
    moves: list[str]


class LastRound(TypedDict):
    round: int
    lines: int
    complete: bool
    win: WinningLine | None


class Searched(TypedDict):
    last_round: LastRound | None


class Studied(Position):
    """The position at the end of a record, with no secrets, for whichever seat is to move."""

    record: Json
    waiting: list[str]
    """The moves that could not be made before the draw that is due."""
    game: str
    family: Family
    seats: list[Holder]
    draws: list[tuple[str, float]]
    log: LogSplice
    places: list[int] | None


class Thought(TypedDict):
    plans: list[RatedPlan]
    """Empty unless a seat is to move."""
    chances: list[float]


class Attempt(TypedDict):
    good: bool
    cost: float
    played_plan: Plan
    reasons: list[Reason]


class PuzzleLine(TypedDict):
    id: str
    game: str
    grade: int


class Puzzles(TypedDict):
    puzzles: list[PuzzleLine]


class Puzzle(PuzzleLine):
    record: dict[str, Any]
    solution: Plan
    tempting: Plan
    """What the reasons set it apart from."""
    stake: float
    reasons: list[Reason]
