"""The plans of the seat to move, with their chances and reasons: all of them, or the best few as a hint."""

import math
from collections.abc import Sequence
from statistics import fmean

from kilowatt.analysis.reasons import Explainer
from kilowatt.bots.chances import win_chances
from kilowatt.bots.choice import plans_to_weigh, weigh
from kilowatt.bots.contract import Plan, Strategy
from kilowatt.bots.families import strategy_for
from kilowatt.bots.search import Budget, Trial, lead
from kilowatt.bots.turns import Seeds, checked_budget, state_to_move
from kilowatt.core.moves import Move
from kilowatt.core.protocol import OVER, Json, State
from kilowatt.games.drafts import draft
from kilowatt.games.game import Game, state_of
from kilowatt.games.starting import checked_game

OTHERS = 3
MOST_PLANS = 8
KEEP_DRAFT = "keep_draft"
CLEAR_LEAD = 0.01  # in chances. Between plans that are closer, any reason would be made up


def analyse(
    game: Game, *, seconds: float | None = None, playouts: int | None = None, seed: int | None = None
) -> list[Json]:
    budget = Budget(*checked_budget(playouts, seconds, default_seconds=0.5))
    return _rated(checked_game(game, "analyse"), (), budget, seed, MOST_PLANS)[1]


def chances(game: Game, seconds: float, movers: float | None = None) -> list[float]:
    """Everybody's, from so many seconds of playouts. `movers` is that of the seat to move, if search has found it."""
    state, strategy, budget, seeds = state_of(game), strategy_for(game), Budget(seconds=seconds), Seeds(None)
    rows = [win_chances(strategy, state, 4, seeds.take())]
    while budget.used() < 1 and state.to_move != OVER:
        rows.append(win_chances(strategy, state, 4, seeds.take()))
    found = [fmean(column) for column in zip(*rows, strict=True)]
    if movers is not None:
        scale = (1 - movers) / max(1e-9, 1 - found[state.to_move])
        found = [movers if seat == state.to_move else scale * chance for seat, chance in enumerate(found)]
    return [round(chance, 3) for chance in found]


def hint(
    game: Game, *, moves: Sequence[str] = (), playouts: int | None = None, seconds: float | None = None, seed: int = 0
) -> Json:
    """The plan that `expert` would follow and its nearest rivals, each with the chance of winning that it gives.

    `moves` are the seat's unconfirmed draft. Every plan's moves begin with those of them that are listed in `after`,
    and its words and figures tell only what it adds.
    """
    budget = Budget(*checked_budget(playouts, seconds, default_seconds=0.5))
    after, (best, *others) = _rated(game, moves, budget, seed, 1 + OTHERS)
    return {"seat": game.to_move, "after": [str(move) for move in after], "plan": best, "others": others}


def _rated(
    game: Game, moves: Sequence[str], budget: Budget, seed: int | None, most: int
) -> tuple[list[Move], list[Json]]:
    state, strategy = state_to_move(game), strategy_for(game)
    futures = Seeds(seed).take()
    after, plans = _going_on(strategy, state, draft(game, moves).moves[len(game.moves) :], futures, budget)
    best, *rivals = weigh(strategy, state, plans, budget, futures)
    for trial in [best, *rivals]:
        if not trial.chances:
            trial.add(strategy, state, futures)
    rated = [(trial, _chance_beside(best, trial, state)) for trial in rivals]
    rated.sort(key=lambda pair: (pair[0].plan.code != KEEP_DRAFT, -pair[1]))
    rated = [(best, _chance(best, state)), *rated[: most - 1]]
    found = [_described(strategy, trial, chance) for trial, chance in rated]
    _explain(Explainer(game, state, futures), [trial.plan for trial, _ in rated], found)
    found[0]["worth"] = _worth(strategy, state, best.plan, futures)
    return after, found


def _explain(explainer: Explainer, plans: list[Plan], found: list[Json]) -> None:
    """The best plan gets the reasons that set it apart from its nearest clear rival, whose place is `against`."""
    clear = []
    for place, (plan, described) in enumerate(zip(plans[1:], found[1:], strict=True), 1):
        is_behind = found[0]["chance"] - described["chance"] >= CLEAR_LEAD
        reasons = explainer.reasons(plans[0], plan) if is_behind else []
        described["reasons"] = reasons or explainer.plain("unclear" if is_behind else "close")
        clear += [place] if reasons else []
    against = next(iter(clear), 1 if len(plans) > 1 else None)
    found[0] |= {"against": against, "reasons": found[against]["reasons"] if against else explainer.plain("only_plan")}


def _worth(strategy: Strategy, state: State, best: Plan, seed: int) -> Json | None:
    """Where search and the look-ahead differ on a plant's price, search decides."""
    worth = strategy.worth(state, best, seed)
    if worth is None:
        return None
    next_bid = state.bid_up_to(10**6)
    if best.moves[0].kind == "pass" and next_bid is not None and next_bid.kind == "bid":
        return worth | {"price": min(worth["price"], int(next_bid.args[0]) - 1)}
    return worth | {"price": best.limit or worth["price"]}


def _going_on(
    strategy: Strategy, start: State, drafted: list[Move], seed: int, budget: Budget
) -> tuple[list[Move], list[Plan]]:
    """The drafted moves that all plans begin with, and the plans.

    Nothing can be added to a last move that hands the turn on, so that one is weighed against the others in its place.
    """
    state, made = start, 0
    for move in drafted:
        following = state.draft()
        following.apply(move)
        if following.to_move != start.to_move:
            break
        state, made = following, made + 1
    after = drafted[:made]
    rests = plans_to_weigh(strategy, state, seed, budget)
    rests += _first_of_each_kind(strategy.plans(state), rests)
    plans = [Plan(each.slot, each.code, after + each.moves, each.figures, each.limit) for each in rests]
    if made < len(drafted):
        return after, [_kept(drafted), *(plan for plan in plans if plan.moves != drafted)]
    if after and strategy.same_decision(start, state):
        plans = [_kept(plan.moves) if plan.moves[made].kind == "pass" else plan for plan in plans]
    return after, plans


def _first_of_each_kind(plans: list[Plan], known: list[Plan]) -> list[Plan]:
    """A person wants to hear why not to pass, or not to buy at all, even where the bot would not think of it."""
    by_code = {plan.code: plan for plan in reversed(plans)}
    return [plan for code, plan in by_code.items() if all(code != other.code for other in known)]


def _kept(moves: list[Move]) -> Plan:
    return Plan(0, KEEP_DRAFT, moves, {})


def _chance(trial: Trial, state: State) -> float:
    """Four imagined playouts at even chances are added, so that a handful of real ones claims no certainty."""
    return (sum(trial.chances) + 4 / state.seats) / (len(trial.chances) + 4)


def _chance_beside(best: Trial, rival: Trial, state: State) -> float:
    """A rival dropped early met fewer futures, so it is measured against the best plan on those that both met.

    A lead that did not convince the search is taken for luck, and shown as a tie.
    """
    gap, _ = lead(best.chances, rival.chances)
    return max(0.0, _chance(best, state) - max(0.0, gap))


def _described(strategy: Strategy, trial: Trial, chance: float) -> Json:
    playouts = len(trial.chances) + 4
    steadied = (chance * playouts + 1) / (playouts + 2)  # a chance of 0 is not certain either
    margin = 1.96 * math.sqrt(steadied * (1 - steadied) / playouts)
    return strategy.describe(trial.plan) | {"chance": round(chance, 3), "margin": round(margin, 3)}
