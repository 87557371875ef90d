"""`expert`'s choice, which hints share: `hard`'s plan, unless search shows that another is better."""

from kilowatt.bots.contract import Plan, Strategy
from kilowatt.bots.search import Budget, Trial, compare
from kilowatt.core.chance import Dice
from kilowatt.core.protocol import State

FEWEST_FUTURES = 2  # that a plan and the favourite must both have met, before it is chosen instead
FOR_SHORTLIST = 0.5  # of a budget
MOST_EFFORT = 50  # by then its futures' luck is small beside the evaluator's errors, which only playouts correct


def plans_to_weigh(strategy: Strategy, state: State, seed: int, budget: Budget | None = None) -> list[Plan]:
    """The strategy's plans, with the one that `hard` chooses first. That one is added if they lack it.

    With a large enough budget, a part of it goes on judging as `hard` does but more closely, and keeping the best few.
    """
    favourite = strategy.hard_plan(state, Dice(seed))
    plans = strategy.plans(state)
    effort = min(MOST_EFFORT, budget.effort_for(FOR_SHORTLIST)) if budget else 0
    if budget and effort > 1 and len(plans) > 1 and (shortlist := strategy.shortlist(state, Dice(seed), effort)):
        budget.played += effort
        return shortlist
    same = [plan for plan in plans if (plan.moves, plan.limit) == (favourite.moves, favourite.limit)]
    return (same or [favourite]) + [plan for plan in plans if plan not in same]


def weigh(strategy: Strategy, state: State, plans: list[Plan], budget: Budget, seed: int) -> list[Trial]:
    """A trial of every plan, the chosen one first. That is the first plan, where the budget is too small to judge."""
    trials = compare(strategy, state, plans, budget, seed)
    favourite = next(trial for trial in trials if trial.plan is plans[0])
    if min(len(trials[0].glimpses), len(favourite.glimpses)) >= FEWEST_FUTURES:
        return trials
    return [favourite, *(trial for trial in trials if trial is not favourite)]
