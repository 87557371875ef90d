"""The bot that searches."""

from dataclasses import dataclass, field

from kilowatt.bots.contract import Course, Plan, Strategy
from kilowatt.bots.families import strategy_for
from kilowatt.bots.search import Budget, compare
from kilowatt.bots.turns import Seeds, checked_budget, state_to_move
from kilowatt.core.moves import Move
from kilowatt.core.protocol import State
from kilowatt.game import Game, movers

BUDGETS_A_GAME = 60
RESERVE = 8  # with fewer budgets left than this, a decision gets only that part of the rest, so they never run out


@dataclass
class Memory:
    """What the expert keeps for one seat, as plain data so that it pickles."""

    budgets: float = BUDGETS_A_GAME
    number: int = -1  # how many moves had been made when it last chose
    chose: str = ""
    moves: list[str] = field(default_factory=list)  # the rest of its plan
    limit: int = 0
    auction: str | None = None

    def course(self, game: Game, state: State) -> Course | None:
        """The rest of the plan, if the game has gone on from the last choice and the seat has not moved since."""
        if not self.moves and self.auction is None:
            return None
        since = movers(game)[self.number :]
        if since[:1] != [state.to_move] or since.count(state.to_move) > 1 or str(game.moves[self.number]) != self.chose:
            return None
        try:
            course = Course(Plan(0, "", [state.read(text) for text in self.moves], {}, self.limit))
        except ValueError:  # another game, on another board
            return None
        course.auction = self.auction
        return course

    def keep(self, number: int, move: Move, course: Course) -> None:
        self.number, self.chose = number, str(move)
        self.moves = [str(later) for later in course.plan.moves[course.done :]]
        self.limit, self.auction = course.plan.limit, course.auction


class Expert:
    """Weighs the plans of each decision by playouts, and then carries the best one out."""

    def __init__(self, seed: int | None, playouts: int | None, seconds: float | None) -> None:
        self._playouts, self._seconds = checked_budget(playouts, seconds, default_seconds=1.0)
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
            course = Course(self._decide(strategy_for(game), state, memory))
            move = course.next_move(state)
            assert move is not None, "a plan begins with a legal move"
        memory.keep(number, move, course)
        return move

    def _decide(self, strategy: Strategy, state: State, memory: Memory) -> Plan:
        part = min(1.0, memory.budgets / RESERVE)
        budget = Budget(int(self._playouts * part), self._seconds * part)
        plans = strategy.plans(state)
        if len(plans) == 1:
            return plans[0]
        best = compare(strategy, state, plans, budget, self._seeds.take())[0].plan
        memory.budgets -= part * min(1.0, budget.used())
        return best

    def __repr__(self) -> str:
        budget = f"{self._playouts} playouts" if self._playouts else f"{self._seconds:g} s"
        return f"<bot expert, {budget} a decision>"
