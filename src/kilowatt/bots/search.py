"""Plans compared by playouts, on the same sampled futures, with the worse half dropped again and again."""

# mypyc: compile

import math
from time import thread_time
from typing import Final, final

from mypy_extensions import i64

from kilowatt.bots.contract import NO_ESTIMATE, Course, Future, Plan, Strategy, share
from kilowatt.core.protocol import OVER, State

# The first plan is the one that the rules of thumb prefer. Another must lead it by this many standard errors.
DOUBT: Final = 0.5
FLUKE: Final = 0.1  # over the number of futures, it is added to an error that so few may understate
# A playout's score blends the estimates at the start of each round with the result, as TD(lambda) does. Early ones are
# steady and late ones true. This part of the weight is passed on from each to the next.
PATIENCE: Final = 0.6
NEGLIGIBLE: Final = 0.05
# By about this much the first estimates misjudge the gap between two plans. Scores correct them once they are surer.
BIAS: Final = 0.017


def play_out(strategy: Strategy, state: State, future: Future) -> i64:
    """Play a state to its end. Returns the number of moves, draws included."""
    moves: i64 = 0
    while state.to_move != OVER:
        moves += strategy.advance(state, future)
    return moves


def follow(strategy: Strategy, state: State, plan: Plan, future: Future) -> None:
    """Carry out a plan of the seat to move, with others' moves and draws as they come between."""
    seat = state.to_move
    course = Course(plan)
    while state.to_move != OVER and not course.is_over(state, seat):
        if state.to_move != seat:
            strategy.advance(state, future)
            continue
        move = course.next_move(state)
        if move is None:
            return
        state.apply(move)


@final
class Trial:
    """How a plan fared. The nth result of every plan of a decision comes from the same future."""

    def __init__(self, plan: Plan) -> None:
        self.plan: Final = plan
        self.scores: Final[list[float]] = []
        self.glimpses: Final[list[float]] = []  # the first estimate of each playout, or else its score
        self.estimates: Final[list[float]] = []  # the same, or else NO_ESTIMATE
        self.wins: Final[list[float]] = []

    def add(self, strategy: Strategy, start: State, seed: i64) -> None:
        """Imagine one more game, to its end, in which the seat to move follows the plan."""
        seat = start.to_move
        future = Future(seed + len(self.scores))
        state = strategy.imagine(start, seat, future)
        follow(strategy, state, self.plan, future)
        score = 0.0
        weight = 1.0
        glimpse = NO_ESTIMATE
        this_round = start.round
        while state.to_move != OVER:
            if state.round == this_round:
                strategy.advance(state, future)
                continue
            this_round = state.round
            estimate = strategy.estimate(state, seat, future) if weight > NEGLIGIBLE else NO_ESTIMATE
            if estimate != NO_ESTIMATE:
                score += weight * (1.0 - PATIENCE) * estimate
                weight *= PATIENCE
                glimpse = estimate if glimpse == NO_ESTIMATE else glimpse
        self.scores.append(score + weight * strategy.score(state, seat))
        self.glimpses.append(self.scores[-1] if glimpse == NO_ESTIMATE else glimpse)
        self.estimates.append(glimpse)
        self.wins.append(share(state, seat))

    def surprises(self) -> list[float]:
        return [score - glimpse for score, glimpse in zip(self.scores, self.glimpses, strict=True)]

    def lead_over(self, other: "Trial") -> tuple[float, float]:
        """The best guess at how much better this plan is, and its standard error."""
        gap, error = lead(self.glimpses, other.glimpses)
        correction, spread = lead(self.surprises(), other.surprises())
        fluke = FLUKE / max(1, min(len(self.scores), len(other.scores)))
        spread += fluke
        return gap + correction * BIAS * BIAS / (BIAS * BIAS + spread * spread), error + fluke


def mean(values: list[float]) -> float:
    return math.fsum(values) / len(values) if values else 0.0


def lead(first: list[float], second: list[float]) -> tuple[float, float]:
    """By how much the first results beat the second in the futures that both met, and the standard error of that."""
    gaps = [a - b for a, b in zip(first, second, strict=False)]
    if len(gaps) < 2:
        return mean(gaps), 1.0
    gap = mean(gaps)
    return gap, math.sqrt(mean([(each - gap) * (each - gap) for each in gaps]) / (len(gaps) - 1))


@final
class Budget:
    """What one decision may spend: playouts, or else seconds of this thread's CPU time."""

    def __init__(self, playouts: int = 0, seconds: float = 0.0) -> None:
        self.playouts: Final = playouts
        self.seconds: Final = seconds
        self.played = 0
        self.began: Final = thread_time()

    def used(self) -> float:
        """The part that is spent."""
        if self.seconds > 0:
            return (thread_time() - self.began) / self.seconds
        return self.played / self.playouts if self.playouts > 0 else 1.0


def compare(strategy: Strategy, state: State, plans: list[Plan], budget: Budget, seed: i64) -> list[Trial]:
    """Successive halving. Returns a trial of every plan, the best first."""
    trials = [Trial(plan) for plan in plans]
    favourite = trials[0]
    dropped: list[Trial] = []
    stages = max(1, (len(trials) - 1).bit_length())
    for stage in range(1, stages + 1):
        run(strategy, state, trials, budget, seed, stage / stages)
        trials = ranked(trials, favourite)
        keep = max(2, (len(trials) + 1) // 2)
        trials, dropped = trials[:keep], trials[keep:] + dropped
    return trials + dropped


def run(strategy: Strategy, state: State, trials: list[Trial], budget: Budget, seed: i64, until: float) -> None:
    """Give every trial one more future at a time, until that part of the budget is spent."""
    while budget.used() < until:
        for trial in trials:
            if budget.used() >= 1.0:
                return
            trial.add(strategy, state, seed)
            budget.played += 1


def ranked(trials: list[Trial], favourite: Trial) -> list[Trial]:
    """The trials by their lead over the favourite, less the doubt; once that is dropped, over the first of them."""
    standard = favourite if favourite in trials else trials[0]
    merits: list[tuple[float, int]] = []
    for index, trial in enumerate(trials):
        gap, error = trial.lead_over(standard)
        doubt = DOUBT * error if standard is favourite and trial is not favourite else 0.0
        merits.append((doubt - gap, index))
    return [trials[index] for _, index in sorted(merits)]
