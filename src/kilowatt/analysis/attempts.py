"""Judges a player's answer to "Try again" or to a puzzle."""

from collections.abc import Sequence

from kilowatt.analysis.decisions import decisions_of
from kilowatt.analysis.judging import Judge
from kilowatt.analysis.review import PLAYOUTS
from kilowatt.bots.contract import Plan
from kilowatt.bots.families import strategy_for
from kilowatt.core.moves import Move
from kilowatt.core.protocol import Json
from kilowatt.games.drafts import draft
from kilowatt.games.game import Game
from kilowatt.games.history import position

NEAR_ENOUGH = 0.3  # of what is at stake


def judge_attempt(game: Game, since: int, solution: Sequence[str], limit: int, stake: float) -> Json:
    """The first decision after `since` moves, beside a plan that gains `stake` over the usual mistake.

    Any answer is `good` that keeps most of that gain.
    """
    decisions, strategy = decisions_of(game, since), strategy_for(game)
    if not decisions or not solution:
        raise ValueError("there is no answer to judge")
    decision = decisions[0]
    moves: list[Move] = draft(position(game, decision.before), solution).moves[decision.before :]
    better, played = Plan(0, "keep_draft", moves, {}, limit), decision.plans(strategy)
    answer = {"played_plan": decision.described(strategy)}
    if decision.fits(better, played):
        return answer | {"good": True, "cost": 0.0, "reasons": []}
    judge = Judge(game, PLAYOUTS, 0)
    verdict = judge.look_closely(decision, list(dict.fromkeys([played[0], played[len(played) // 2]])), better)
    good = verdict.gap < NEAR_ENOUGH * stake
    reasons = [] if good else judge.reasons(decision, better, verdict.played)
    return answer | {"good": good, "cost": round(max(0.0, verdict.gap), 3), "reasons": reasons}
