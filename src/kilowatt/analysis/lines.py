"""A playout that is written down move by move, so that it can be told."""

from collections.abc import Iterator
from typing import NamedTuple

from kilowatt.bots.contract import Course, Future, Plan, Strategy
from kilowatt.core.moves import Move
from kilowatt.core.protocol import CHANCE, OVER, Json, State

ROUNDS = 2  # the rest of this one, and the next


class Step(NamedTuple):
    before: State
    move: Move
    events: list[Json]


class Line(NamedTuple):
    steps: list[Step]
    end: State

    def rounds(self) -> Iterator["Line"]:
        """Its part in each round."""
        first = 0
        for index, step in enumerate(self.steps):
            if step.before.round != self.steps[first].before.round:
                yield Line(self.steps[first:index], step.before)
                first = index
        yield Line(self.steps[first:], self.end)


def line_of(strategy: Strategy, start: State, plan: Plan, seed: int) -> Line:
    """The seat to move follows the plan, in a future that owes nothing to what it cannot know."""
    future = Future(seed)
    state = strategy.imagine(start, start.to_move, future)
    courses, steps = {start.to_move: Course(plan)}, []
    while state.to_move != OVER and state.round < start.round + ROUNDS:
        seat = state.to_move
        move = courses[seat].next_move(state) if seat in courses else None
        if seat == CHANCE:
            move = strategy.next_plan(state, start, future).moves[0]
        elif move is None:
            courses[seat] = Course(strategy.next_plan(state, start, future))
            continue
        steps.append(Step(state.copy(), move, []))
        state.log = steps[-1].events
        state.apply(move)
        if seat != CHANCE and courses[seat].is_over(state, seat):
            del courses[seat]
    return Line(steps, state)
