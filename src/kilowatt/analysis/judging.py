"""How a decision compares with what else the seat could have done, judged from what it could know."""

from math import fsum
from typing import NamedTuple

from kilowatt.analysis.decisions import Decision
from kilowatt.analysis.reasons import Explainer
from kilowatt.bots.contract import Future, Plan
from kilowatt.bots.families import strategy_for
from kilowatt.bots.search import Trial
from kilowatt.core.chance import Dice
from kilowatt.core.protocol import Json
from kilowatt.games.game import Game

FINALISTS = 3  # of the other plans, which get a second glance
MODEL_ERROR = 0.015  # added to every margin, for what the evaluator and the rules of thumb get wrong
PRECISE_ENOUGH = 0.035  # a margin at which a closer look stops early
BATCHES = 4


class Glance(NamedTuple):
    decision: Decision
    played: list[Plan]  # those that may have been behind the moves, the seeming best first
    other: Plan  # the best of the rest
    gap: float  # by how much that seems better
    was_obvious: bool  # the rules of thumb would have done the same


class Verdict(NamedTuple):
    played: Plan  # a seat has the benefit of the doubt: this is the best plan that fits its moves
    gap: float
    margin: float


class Judge:
    """`playouts` is the most that each side of a close look gets. A glance has a sixth as many, of a quicker kind."""

    def __init__(self, game: Game, playouts: int, seed: int) -> None:
        self._game, self._strategy, self._playouts, self._seed = game, strategy_for(game), playouts, seed

    def _seed_for(self, decision: Decision, purpose: int) -> int:
        """So that a decision is judged alike whichever others are."""
        return Dice(self._seed + 4 * decision.before + purpose).below(1 << 30)

    def glance(self, decision: Decision) -> Glance | None:
        strategy, state, seed = self._strategy, decision.state, self._seed_for(decision, 0)
        played, usual = decision.plans(strategy), strategy.plans(state)
        if len(usual) == 1 and decision.fits(usual[0], played):
            return None
        others = [plan for plan in [strategy.hard_plan(state, Dice(seed)), *usual] if not decision.fits(plan, played)]
        own = list(dict.fromkeys([played[0], played[len(played) // 2], played[-1]]))
        scores: dict[Plan, list[float]] = {plan: [] for plan in own + others}
        for futures in (max(1, self._playouts // 24), max(1, self._playouts // 6)):
            for plan in own + others:
                seen = scores[plan]
                seen += [strategy.glance(state, plan, Future(seed + number)) for number in range(len(seen), futures)]
            own, others = (sorted(plans, key=lambda plan: -fsum(scores[plan])) for plans in (own, others))
            own, others = own[:2], others[:FINALISTS]
        if not others:
            return None
        gap = (fsum(scores[others[0]]) - fsum(scores[own[0]])) / futures
        return Glance(decision, own, others[0], gap, decision.fits(usual[0], played))

    def look_closely(self, decision: Decision, played: list[Plan], other: Plan) -> Verdict:
        """On fresh futures: those that raised a suspicion would overstate it."""
        own, rival, seed = [Trial(plan) for plan in played], Trial(other), self._seed_for(decision, 1)
        for batch in range(1, BATCHES + 1):
            for trial in [*own, rival]:
                while len(trial.glimpses) < max(2, self._playouts * batch // BATCHES):
                    trial.add(self._strategy, decision.state, seed)
            own = sorted(own, key=lambda trial: rival.lead_over(trial)[0])[: 2 if batch == 1 else 1]
            gap, error = rival.lead_over(own[0])
            margin = min(1.0, 1.96 * error + MODEL_ERROR)
            if margin < PRECISE_ENOUGH or (batch > 1 and abs(gap) > 4 * margin):
                break
        return Verdict(own[0].plan, gap, margin)

    def reasons(self, decision: Decision, better: Plan, worse: Plan) -> list[Json]:
        explainer = Explainer(self._game, decision.state, self._seed_for(decision, 2))
        return explainer.reasons(better, worse) or explainer.plain("unclear")

    def mistake(self, decision: Decision, better: Plan, verdict: Verdict) -> Json:
        played_plan, better_plan = decision.described(self._strategy), self._strategy.describe(better)
        return decision.heading() | {
            "played": played_plan["text"],
            "better": better_plan["text"],
            "cost": round(verdict.gap, 3),
            "margin": round(verdict.margin, 3),
            "reasons": self.reasons(decision, better, verdict.played),
            "played_plan": played_plan,
            "better_plan": better_plan,
        }

    def good_decision(self, decision: Decision, worse: Plan, verdict: Verdict) -> Json:
        return decision.heading() | {
            "gain": round(-verdict.gap, 3),
            "margin": round(verdict.margin, 3),
            "reasons": self.reasons(decision, verdict.played, worse),
            "played_plan": decision.described(self._strategy),
            "other_plan": self._strategy.describe(worse),
        }
