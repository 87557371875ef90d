"""What a family of games gives the bots. Search, hints and review are written once, against this."""

# mypyc: compile

from collections.abc import Mapping
from typing import Any, Final, final

from mypy_extensions import i64, mypyc_attr

from kilowatt.core.chance import Dice
from kilowatt.core.moves import Move
from kilowatt.core.protocol import OVER, Json, State, by_weight

EASY: Final = 0
NORMAL: Final = 1
HARD: Final = 2
OPENING: Final = "the auction that the last move opened, if any"
_TEXTS: Final = {"keep_draft": "Confirm what you have chosen"}


@final
class Plan:
    """One way to make a decision: some moves of one seat, then the most that it bids in the auction under way."""

    def __init__(self, slot: int, code: str, moves: list[Move], figures: Json, limit: int = 0) -> None:
        self.slot: Final = slot  # one number for one idea, whenever this question is asked; a learner's action
        self.code: Final = code  # its sentence among the strategy's `texts`
        self.moves: Final = moves
        self.figures: Final = figures
        self.limit: Final = limit


@final
class Course:
    """A plan being carried out. Draws and others' moves may come between its moves."""

    def __init__(self, plan: Plan) -> None:
        self.plan: Final = plan
        self.done = 0
        self.auction: str | None = None

    def is_over(self, state: State, seat: i64) -> bool:
        if self.done < len(self.plan.moves) or self.auction == OPENING:
            return False
        return self.auction is None or self.auction != state.auction_of(seat)

    def next_move(self, state: State) -> Move | None:
        """The move to make now that the plan's seat is to move. None once the plan is over or no longer fits."""
        moves = self.plan.moves
        auction = state.auction_of(state.to_move)
        if self.done < len(moves):
            move = moves[self.done]
            if state.allows(move):
                self.done += 1
                self.auction = (auction or OPENING) if self.plan.limit > 0 else None
                return move
            self.done = len(moves)
            self.auction = None
        if self.auction == OPENING:
            self.auction = auction
        return state.bid_up_to(self.plan.limit) if auction is not None and auction == self.auction else None


@final
class Future:
    """The luck of one playout. Draws have their own stream, so that rival plans meet the same cards."""

    def __init__(self, seed: i64) -> None:
        self.draws: Final = Dice(2 * seed)
        self.whims: Final = Dice(2 * seed + 1)
        self.key: Final[i64] = self.whims.below(1 << 30)  # for a strategy that shuffles by hashing
        self.notes: object = None  # whatever the strategy wants to carry from one step of the playout to the next

    def draw(self, state: State) -> Move:
        """One of the state's possible draws, by weight."""
        draws = state.draws()
        return by_weight(draws, self.draws.below(sum([weight for _, weight in draws])))


@mypyc_attr(allow_interpreted_subclasses=True)
class Strategy:
    """How to play one family of games. It remembers nothing, and changes a state only in playouts."""

    def __init__(self, slots: int, figure_names: tuple[str, ...], texts: Mapping[str, str]) -> None:
        self.slots: Final = slots  # every plan's slot is below this
        self.figure_names: Final = figure_names  # the whole-number figures that plans may have
        self.texts: Final = {**_TEXTS, **texts}  # English by a plan's code, for `str.format` with its figures

    def move(self, state: State, level: i64, dice: Dice) -> Move:
        """The move of a rule bot: EASY, NORMAL or HARD. It uses only what the seat to move may know."""
        raise NotImplementedError

    def hard_plan(self, state: State, dice: Dice) -> Plan:
        """What `hard` does. It carries the whole plan out before it asks again."""
        raise NotImplementedError

    def shortlist(self, state: State, dice: Dice, effort: int) -> list[Plan]:
        """The best few plans by `hard`'s way of judging, given about `effort` times as long. Or none."""
        return []

    def plans(self, state: State) -> list[Plan]:
        """The plans worth weighing, the likeliest first: at least one, no two alike or in the same slot.

        It works in mid-turn too. Where it gives a single plan, search spends nothing.
        """
        raise NotImplementedError

    def advance(self, state: State, future: Future) -> i64:
        """One step of a playout: a draw, or one or more moves of the seat to move. Returns how many it applied."""
        raise NotImplementedError

    def finish_round(self, state: State, start: State, future: Future) -> None:
        """Play out the round of a decision that began at `start`. It may take more care over that than `advance`."""
        while state.to_move != OVER and state.round == start.round:
            self.advance(state, future)

    def next_plan(self, state: State, start: State, future: Future) -> Plan:
        """The next draw or moves of a playout of the decision at `start`, without making them. It is far slower."""
        raise NotImplementedError

    def glance(self, state: State, plan: Plan, future: Future) -> float:
        """The score that a plan promises the seat to move, as `hard` sees it in one future."""
        raise NotImplementedError

    def worth(self, state: State, plan: Plan, seed: int) -> Json | None:
        """For a plan in an auction: the `plant`, and the `price` up to which it is worth buying, or 0 for none."""
        return None

    def imagine(self, state: State, seat: i64, future: Future) -> State:
        """A copy in which whatever the seat cannot know is drawn afresh, without regard to the truth."""
        return state.copy()

    def score(self, state: State, seat: i64) -> float:
        """What search maximises in a finished game, from 0 to 1. Some credit for the margin steadies it."""
        return share(state, seat)

    def estimates(self, state: State, future: Future) -> list[float]:
        """The score that each seat can expect as a round of a playout begins. Without any, playouts go to the end."""
        return []

    def trust(self, state: State) -> float:
        """How far playouts from here that meet no estimate can be believed: 0 (all have an even chance) to 1."""
        return 1.0

    def same_decision(self, start: State, now: State) -> bool:
        """Whether the seat that began a decision at `start`, and is to move again `now`, is still making it."""
        return start.round == now.round and start.phase_name() == now.phase_name()

    def plans_behind(self, state: State, moves: list[Move], last: State) -> list[Plan]:
        """The plans that lead to the moves that a seat made in one decision, all in the same words.

        It began at `state`, and its last move was made at `last`. Bids do not show a limit, so they can fit several
        plans, which come in the order of their limits.
        """
        raise NotImplementedError

    def describe(self, plan: Plan) -> Json:
        """A plan as plain data, with a sentence in English."""
        words: dict[str, Any] = dict(plan.figures)
        words |= {key: [f"{n} {word}" for word, n in v.items()] for key, v in words.items() if isinstance(v, dict)}
        words = {key: ", ".join(map(str, value)) if isinstance(value, list) else value for key, value in words.items()}
        text = self.texts[plan.code].format(**words)
        moves = [str(move) for move in plan.moves]
        return {"code": plan.code, "figures": plan.figures, "moves": moves, "limit": plan.limit or None, "text": text}


def share(state: State, seat: i64) -> float:
    """A seat's share of the win in a finished game."""
    places = state.places()
    return 1.0 / places.count(1) if places[seat] == 1 else 0.0
