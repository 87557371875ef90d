"""Plans compared by playouts, on the same sampled futures, with the worse half dropped again and again."""

# mypyc: compile

import math
from time import thread_time
from typing import Final, final

from mypy_extensions import i64

from kilowatt.bots.chances import as_told
from kilowatt.bots.contract import Future, Plan, Strategy
from kilowatt.bots.playouts import estimate_or_play_out, follow
from kilowatt.core.protocol import OVER, State

# The first plan is the favourite. Another must lead it by this many standard errors.
DOUBT: Final = 0.5
FLUKE: Final = 0.1  # over the number of futures, it is added to an error that so few may understate
# A playout's score blends the estimates at the start of each round with the result, as TD(lambda) does. Early ones are
# steady and late ones true. This part of the weight is passed on from each to the next.
PATIENCE: Final = 0.6
NEGLIGIBLE: Final = 0.05
# By about this much the first estimates misjudge the gap between two plans. Scores correct them once they are surer.
BIAS: Final = 0.012
QUICKEST: Final = 0.001  # seconds. Some systems' clocks show nothing at all for so little
WHOLE_EVERY: Final = 3  # one playout in so many goes on past its first estimate, to the end of the game


@final
class Trial:
    """How a plan fared. The nth result of every plan of a decision comes from the same future."""

    def __init__(self, plan: Plan) -> None:
        self.plan: Final = plan
        # For every playout
        self.glimpses: Final[list[float]] = []  # the estimate as the next round begins, or else the score
        self.chances: Final[list[float]] = []  # of winning, as people are told it
        # For those that went on to the end of the game
        self.surprises: Final[list[float]] = []  # by how much the score beat the glimpse
        self.outcomes: Final[list[float]] = []  # the chance, corrected by that

    def add(self, strategy: Strategy, start: State, seed: i64, whole: bool = False) -> None:
        """Imagine one more game in which the seat to move follows the plan. Most stop at their first estimate."""
        seat = start.to_move
        number = len(self.glimpses)
        future = Future(seed + number)
        state = strategy.imagine(start, seat, future)
        follow(strategy, state, self.plan, future)
        strategy.finish_round(state, start, future)
        estimates = estimate_or_play_out(strategy, state, future)
        glimpse = estimates[seat] if estimates else strategy.score(state, seat)
        self.glimpses.append(glimpse)
        self.chances.append(as_told(strategy, start, state, estimates)[seat])
        if whole or number % WHOLE_EVERY == 0:
            self.surprises.append(_blended_score(strategy, state, seat, future, glimpse) - glimpse)
            self.outcomes.append(self.chances[-1] + self.surprises[-1])

    def lead_over(self, other: "Trial") -> tuple[float, float]:
        """The best guess at how much better this plan is, and its standard error."""
        gap, error = lead(self.glimpses, other.glimpses)
        correction, spread = lead(self.surprises, other.surprises)
        spread += _fluke(self.surprises, other.surprises)
        trusted = BIAS * BIAS / (BIAS * BIAS + spread * spread)
        return gap + trusted * correction, error + _fluke(self.glimpses, other.glimpses)


def _blended_score(strategy: Strategy, state: State, seat: i64, future: Future, glimpse: float) -> float:
    """Play on to the end from a table that was estimated at `glimpse`."""
    score = (1.0 - PATIENCE) * glimpse
    weight = PATIENCE
    this_round = state.round
    while state.to_move != OVER:
        if state.round != this_round and weight > NEGLIGIBLE:
            this_round = state.round
            score += weight * (1.0 - PATIENCE) * strategy.estimates(state, future)[seat]
            weight *= PATIENCE
        strategy.advance(state, future)
    return score + weight * strategy.score(state, seat)


def _fluke(first: list[float], second: list[float]) -> float:
    return FLUKE / max(1, min(len(first), len(second)))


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

    def effort_for(self, part: float) -> int:
        """How many times over a part of it would pay for the work done so far, which counts as one playout."""
        if self.seconds > 0:
            return int(part * self.seconds / max(QUICKEST, thread_time() - self.began))
        return int(part * self.playouts)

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
    spent = min(1.0, budget.used())
    for stage in range(1, stages + 1):
        run(strategy, state, trials, budget, seed, spent + (1.0 - spent) * stage / stages)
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
