"""`hard`'s limit in an auction: the price at which it would as soon see a rival get the plant.

That holds however far the rivals mean to bid.
"""

# mypyc: compile

from typing import Final

from mypy_extensions import i64

from kilowatt.bots.contract import Future, Plan
from kilowatt.bots.powergrid.bidding import Appraisal
from kilowatt.bots.powergrid.foresight import Foresight, rivals_in_auction
from kilowatt.bots.powergrid.outlook import Outlook
from kilowatt.bots.powergrid.plans import FAIR_BID, HOPELESS, raise_of
from kilowatt.bots.powergrid.wording import plan_of, position_of
from kilowatt.powergrid import auction
from kilowatt.powergrid.notation import BID, PASS, code_of
from kilowatt.powergrid.plants import count
from kilowatt.powergrid.position import Position

PROBES: Final = 2  # the prices that it tries, or twice as many when the round may be the last
# In shares of a win for each Elektro
SLOPE: Final = 0.003  # what a price typically costs
PULL: Final = 0.001  # how strongly it is drawn to the limit of the rules of thumb
LONGEST_STEP: Final = 15.0


def bidding_plans(foresight: Foresight, outlook: Outlook, seed: i64) -> list[Plan]:
    """The best, and then a higher and a lower limit."""
    state = outlook.state
    outlook.look()
    plant = state.setting.by_number[state.offered]
    appraisal = Appraisal(outlook, state.to_move)
    lowest = auction.lowest_bid(state)
    if outlook.ending == 0 and appraisal.gain(plant) < HOPELESS and auction.can_drop_out(state):
        return [plan_of(state, 0, [PASS])]
    best = _limit(foresight, outlook, state, max(appraisal.limit(plant), lowest - 4), seed)
    step = raise_of(outlook, plant)
    limits: list[int] = []
    for wanted in [best, best + step, best - step]:
        limit = max(_floor(state), min(wanted, int(auction.highest_bid(state))))
        if limit not in limits:
            limits.append(limit)
    bid: list[int] = [code_of(BID, lowest)]
    return [plan_of(state, FAIR_BID, bid, limit) if limit >= lowest else plan_of(state, 0, [PASS]) for limit in limits]


def _floor(state: Position) -> int:
    """The lowest limit. Below the lowest bid, it means dropping out."""
    return auction.lowest_bid(state) - (1 if auction.can_drop_out(state) else 0)


def priced_offer(foresight: Foresight, outlook: Outlook, plan: Plan, seed: i64) -> Plan:
    """A plan for the seat that is to offer, with a better limit."""
    state = outlook.state
    if plan.limit == 0 or count(state.in_phase) == 1:
        return plan
    opened = position_of(state.copy())
    opened.apply(plan.moves[0])
    guess = Appraisal(outlook, state.to_move).limit(state.setting.by_number[opened.offered])
    limit = _limit(foresight, outlook, opened, max(guess, auction.lowest_bid(opened)), seed)
    return plan_of(state, plan.slot, [plan.moves[0]._code], limit)


def _limit(foresight: Foresight, outlook: Outlook, state: Position, guess: int, seed: i64) -> int:
    """Closes in on the price at which winning stops being better than losing."""
    richest: int = max([0, *[state.players[seat].money for seat in rivals_in_auction(state)]])
    worth_it = _floor(state)
    too_dear = min(int(auction.highest_bid(state)), richest + 1) + 1
    gain = loss = 0.0  # at those two prices, once they have been tried
    estimate, beyond = float(guess), 0
    for _ in range(2 * PROBES if outlook.ending > 0 else PROBES):
        if too_dear - worth_it <= 1:
            return worth_it
        price = max(worth_it + 1, min(too_dear - 1, round(estimate) + beyond))
        edge = _edge(foresight, state, price, seed) + PULL * (guess + 0.5 - price)
        if edge > 0:
            worth_it, gain, beyond = price, edge, 2
        else:
            too_dear, loss, beyond = price, -edge, -2
        if gain > 0 and loss > 0:
            estimate, beyond = worth_it + (too_dear - worth_it) * gain / (gain + loss), 0
        else:
            estimate = price + max(-LONGEST_STEP, min(LONGEST_STEP, edge / (SLOPE + PULL)))
    return max(worth_it, min(too_dear - 1, int(estimate)))


def break_even(foresight: Foresight, state: Position, seed: i64) -> int:
    """The highest price at which winning beats losing, whatever has been bid. 0 if even the opening one does not."""
    least = int(auction.minimum(state, state.offered))
    worth_it, too_dear = least - 1, int(auction.highest_bid(state)) + 1
    while too_dear - worth_it > 1:
        price = (worth_it + too_dear) // 2
        if _edge(foresight, state, price, seed) > 0:
            worth_it = price
        else:
            too_dear = price
    return worth_it if worth_it >= least else 0


def _edge(foresight: Foresight, state: Position, price: int, seed: i64) -> float:
    """By how much it is better to win at a price than to leave the plant to a rival for one less."""
    futures: int = foresight.style.futures_for_price
    total = 0.0
    for number in range(futures):
        total += foresight.of_winning(state, price, Future(seed + number))
        total -= foresight.of_losing(state, price - 1, Future(seed + number))
    return total / futures
