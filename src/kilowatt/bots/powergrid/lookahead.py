"""`hard`'s choice: the plans race through a few futures, and the winner is then refined."""

# mypyc: compile

import math
from typing import Final

from mypy_extensions import i64

from kilowatt.bots.contract import Future, Plan
from kilowatt.bots.powergrid.foresight import BASIS_POINT, Foresight
from kilowatt.bots.powergrid.outlook import Outlook
from kilowatt.bots.powergrid.plans import is_bold, propose
from kilowatt.bots.powergrid.pricing import bidding_plans, priced_offer
from kilowatt.bots.powergrid.variations import variations
from kilowatt.powergrid.notation import BID, OFFER
from kilowatt.powergrid.position import AUCTION, Position

# A plan is dropped when it trails by this much, over the root of the number of futures
BEHIND_IN_AUCTION: Final = 0.05
BEHIND: Final = 0.02


def ranked_plans(foresight: Foresight, state: Position, seed: i64) -> list[Plan]:
    """The best first."""
    outlook = Outlook(state, foresight.style)
    if state.asked == BID:
        return bidding_plans(foresight, outlook, seed)
    plans = propose(outlook)
    if state.asked == OFFER:
        plans = race(foresight, state, [plan for plan in plans if not is_bold(plan)], seed)
        others = [plan for plan in plans if plan.moves != plans[0].moves]
        return [priced_offer(foresight, outlook, plans[0], seed), *others]
    plans = race(foresight, state, plans, seed)
    varied = race(foresight, state, [plans[0], *variations(outlook, plans[0], plans)], seed)
    return [varied[0], *[plan for plan in plans if plan is not varied[0]]]


def race(foresight: Foresight, state: Position, plans: list[Plan], seed: i64) -> list[Plan]:
    """The plans, the best first. The one that was first is given the benefit of the doubt."""
    style = foresight.style
    in_auction = state.phase == AUCTION
    futures: int = style.futures_in_auction if in_auction else style.futures
    doubt: int = style.doubt_in_auction if in_auction else style.doubt
    totals = [0.0 for _ in plans]
    racing = list(range(len(plans)))
    dropped: list[int] = []
    for number in range(futures):
        if len(racing) == 1:
            break
        totals[0] += doubt * BASIS_POINT
        for index in racing:
            totals[index] += foresight.of_plan(state, plans[index], Future(seed + number))
        racing = [index for _, index in sorted([(-totals[index], index) for index in racing])]
        least = totals[racing[0]] - (BEHIND_IN_AUCTION if in_auction else BEHIND) * math.sqrt(number + 1)
        while totals[racing[-1]] < least:
            dropped.append(racing.pop())
    return [plans[index] for index in racing + dropped[::-1]]
