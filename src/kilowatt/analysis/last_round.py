"""Could a seat still have won? A search of its decisions in the last round.

Up to the seat's first change, all goes as it really did. From then on the rivals answer as `hard` would, and the cards
come in their real order wherever they can.
"""

from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass, field
from itertools import islice

from kilowatt.analysis.decisions import Decision, decisions_of
from kilowatt.bots.contract import Course, Future, Plan, Strategy
from kilowatt.bots.families import strategy_for
from kilowatt.bots.speed import COMPILED
from kilowatt.core.chance import Dice
from kilowatt.core.moves import Move
from kilowatt.core.protocol import CHANCE, OVER, Json, State
from kilowatt.games.game import Game, state_of
from kilowatt.games.history import movers

MOST_LINES = 200 if COMPILED else 15
MOST_CHANGES = 2  # decisions in a line at which the seat tries every plan. At its others it plays as `hard` would


@dataclass
class Branch:
    state: State
    draws: list[Move]  # the real ones that have not come yet
    moves: list[Move] = field(default_factory=list)
    plans: list[Plan] = field(default_factory=list)  # the seat's own
    courses: dict[int, Course] = field(default_factory=dict)

    def following(self, plan: Plan) -> "Branch":
        courses = {seat: copy_of(course) for seat, course in self.courses.items()} | {self.state.to_move: Course(plan)}
        return Branch(self.state.copy(), copy(self.draws), copy(self.moves), [*self.plans, plan], courses)


def copy_of(course: Course) -> Course:
    other = Course(course.plan)
    other.done, other.auction = course.done, course.auction
    return other


def could_have_won(game: Game, seat: int, seed: int = 0) -> Json | None:
    """None unless the game is over and the seat has lost. `lines` were tried, and `complete` says if that was all."""
    end, strategy = state_of(game), strategy_for(game)
    if end.to_move != OVER or end.places()[seat] == 1:
        return None
    own = [each for each in decisions_of(game) if each.state.to_move == seat and each.state.round == end.round]
    lines = (
        (decision, branch)
        for changes in range(1, MOST_CHANGES + 1)
        for decision in reversed(own)
        for branch in _departures(game, strategy, decision, changes, seed)
    )
    tried = 0
    for tried, (decision, branch) in enumerate(islice(lines, MOST_LINES), 1):
        if branch.state.to_move == OVER and branch.state.places()[seat] == 1:
            plans = [strategy.describe(plan) for plan in branch.plans]
            line = {"move_number": decision.before + 1, "plans": plans, "moves": [*map(str, branch.moves)]}
            return {"seat": seat, "round": end.round, "lines": tried, "complete": False, "win": line}
    return {"seat": seat, "round": end.round, "lines": tried, "complete": tried < MOST_LINES, "win": None}


def _departures(game: Game, strategy: Strategy, decision: Decision, changes: int, seed: int) -> Iterator[Branch]:
    later = zip(game.moves[decision.before :], movers(game)[decision.before :], strict=True)
    root = Branch(decision.state, [move for move, mover in later if mover == CHANCE])
    played = decision.plans(strategy)
    for plan in _plans(strategy, decision.state, seed):
        if not decision.fits(plan, played):
            yield from _ends(strategy, root.following(plan), decision.state, changes - 1, seed)


def _plans(strategy: Strategy, state: State, seed: int) -> list[Plan]:
    """`hard`'s comes first."""
    best = strategy.hard_plan(state, Dice(seed))
    return [best, *(plan for plan in strategy.plans(state) if (plan.moves, plan.limit) != (best.moves, best.limit))]


def _ends(strategy: Strategy, branch: Branch, start: State, changes: int, seed: int) -> Iterator[Branch]:
    """The ends of the round that a branch reaches with exactly so many more changes."""
    state = branch.state
    while state.to_move != OVER and state.round == start.round:
        mover = state.to_move
        move = _draw(branch, seed) if mover == CHANCE else _planned(branch)
        if move is not None:
            state.apply(move)
            branch.moves.append(move)
        elif mover == start.to_move:
            best, *others = _plans(strategy, state, seed) if changes else [strategy.hard_plan(state, Dice(seed))]
            for plan in others:
                yield from _ends(strategy, branch.following(plan), start, changes - 1, seed)
            branch = branch.following(best)
            state = branch.state
        else:
            branch.courses[mover] = Course(strategy.hard_plan(state, Dice(seed)))
    if not changes:
        yield branch


def _planned(branch: Branch) -> Move | None:
    course = branch.courses.get(branch.state.to_move)
    return course and course.next_move(branch.state)


def _draw(branch: Branch, seed: int) -> Move:
    real = next((move for move in branch.draws if branch.state.allows(move)), None)
    if real is None:
        return Future(seed + len(branch.moves)).draw(branch.state)
    branch.draws.remove(real)
    return real
