"""Bots that decide on a whole plan and then carry it out."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from kilowatt.bots.choice import plans_to_weigh, weigh
from kilowatt.bots.contract import OPENING, Course, Plan, Strategy
from kilowatt.bots.families import medium_for, strategy_for
from kilowatt.bots.search import Budget
from kilowatt.bots.turns import Seeds, checked_budget, state_to_move
from kilowatt.core.chance import Dice
from kilowatt.core.moves import Move
from kilowatt.core.protocol import State
from kilowatt.games.game import Game
from kilowatt.games.history import movers

BUDGETS_A_GAME = 60
SECOND_THOUGHT = 0.25  # of a budget, before it leaves an auction that has passed its limit
RESERVE = 8  # with fewer budgets left than this, a decision gets only that part of the rest, so they never run out


@dataclass
class Memory:
    """What a bot keeps for one seat, as plain data so that it pickles."""

    budgets: float = BUDGETS_A_GAME
    number: int = -1  # how many moves had been made when it last chose
    chose: str = ""
    moves: list[str] = field(default_factory=list)  # the rest of its plan
    limit: int = 0
    auction: str | None = None

    def course(self, game: Game, state: State) -> Course | None:
        """The rest of the plan, if it still applies."""
        if (not self.moves and self.auction is None) or not self._still_applies(game, state.to_move):
            return None
        try:
            course = Course(Plan(0, "", [state.read(text) for text in self.moves], {}, self.limit))
        except ValueError:  # another game, on another board
            return None
        course.auction = self.auction
        return course

    def _still_applies(self, game: Game, seat: int) -> bool:
        """The game went on from the last choice, and nobody has moved for the seat since, unless to bid."""
        since = game.moves[self.number :]
        if str(since[0]) != self.chose:
            return False
        only_bidding = not self.moves and self.auction != OPENING
        return len(since) == 1 or only_bidding or seat not in movers(game)[self.number + 1 :]

    def keep(self, number: int, move: Move, course: Course) -> None:
        self.number, self.chose = number, str(move)
        self.moves = [str(later) for later in course.plan.moves[course.done :]]
        self.limit, self.auction = course.plan.limit, course.auction


class Planner:
    """One object may serve several seats and games. Without its memory it just decides afresh."""

    def __init__(self, seed: int | None) -> None:
        self._seeds = Seeds(seed)
        self._memories: dict[int, Memory] = {}

    def choose(self, game: Game) -> Move:
        state = state_to_move(game)
        number = len(game.moves)
        memory = self._memories.get(state.to_move)
        if memory is None or number <= memory.number:  # a new game, or an undo
            memory = self._memories[state.to_move] = Memory()
        course = memory.course(game, state)
        move = course.next_move(state) if course else None
        if course is None or move is None:
            course, move = _begun(self._decide(game, state, memory), state)
        elif move.kind == "pass" and memory.auction is not None:
            course, move = _begun(self._second_thought(game, state, memory, move), state)
        memory.keep(number, move, course)
        return move

    def _decide(self, game: Game, state: State, memory: Memory) -> Plan:
        raise NotImplementedError

    def _second_thought(self, game: Game, state: State, memory: Memory, dropping_out: Move) -> Plan:
        """What it does once the bids have passed its limit."""
        return Plan(0, "", [dropping_out], {})


def _begun(plan: Plan, state: State) -> tuple[Course, Move]:
    course = Course(plan)
    move = course.next_move(state)
    assert move is not None, "a plan begins with a legal move"
    return course, move


class Medium(Planner):
    """Sound, but it misses the finer points."""

    def _decide(self, game: Game, state: State, memory: Memory) -> Plan:
        return medium_for(game)(state, Dice(self._seeds.take()))

    def __repr__(self) -> str:
        return "<bot medium>"


class Hard(Planner):
    """Tuned rules of thumb, with a little look-ahead."""

    def _decide(self, game: Game, state: State, memory: Memory) -> Plan:
        return strategy_for(game).hard_plan(state, Dice(self._seeds.take()))

    def __repr__(self) -> str:
        return "<bot hard>"


class Expert(Planner):
    """Weighs the plans of each decision by playouts. Where they show nothing, it plays as `hard` does with its seed."""

    def __init__(self, seed: int | None, playouts: int | None, seconds: float | None) -> None:
        self._playouts, self._seconds = checked_budget(playouts, seconds, default_seconds=1.0)
        super().__init__(seed)
        self._futures = Seeds(seed)

    def _decide(self, game: Game, state: State, memory: Memory) -> Plan:
        strategy = strategy_for(game)
        return self._search(strategy, state, memory, 1.0, partial(plans_to_weigh, strategy, state, self._seeds.take()))

    def _second_thought(self, game: Game, state: State, memory: Memory, dropping_out: Move) -> Plan:
        strategy = strategy_for(game)
        plans = sorted(strategy.plans(state), key=lambda plan: plan.moves != [dropping_out])
        return self._search(strategy, state, memory, SECOND_THOUGHT, lambda _: plans)

    def _search(
        self, strategy: Strategy, state: State, memory: Memory, effort: float, propose: Callable[[Budget], list[Plan]]
    ) -> Plan:
        """The time that it takes to propose the plans is part of the budget."""
        part = effort * min(1.0, memory.budgets / RESERVE)
        budget = Budget(int(self._playouts * part), self._seconds * part)
        plans = propose(budget)
        best = plans[0] if len(plans) == 1 else weigh(strategy, state, plans, budget, self._futures.take())[0].plan
        memory.budgets -= part * min(1.0, budget.used())
        return best

    def __repr__(self) -> str:
        budget = f"{self._playouts} playouts" if self._playouts else f"{self._seconds:g} s"
        return f"<bot expert, {budget} a decision>"
