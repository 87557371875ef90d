"""Why one plan is better than another: what goes differently, again and again, when both meet the same futures."""

import re
from collections import defaultdict
from typing import Any, NamedTuple

from kilowatt.analysis.findings import Finding, comparer_for
from kilowatt.analysis.lines import Line, line_of
from kilowatt.bots.contract import Plan
from kilowatt.bots.families import strategy_for
from kilowatt.bots.speed import COMPILED
from kilowatt.core.protocol import Json, State
from kilowatt.games.game import Game
from kilowatt.games.log import in_words
from kilowatt.games.seats import names_of

FUTURES = 8 if COMPILED else 3
USUAL = 0.6  # the part of the futures in which a finding must hold, less those in which its opposite does
FREQUENT = 0.35  # the same, where nothing is usual
MOST_REASONS = 3
SINGULAR = {"cities": "city", "plants": "plant", "points": "point"}
PLAIN = {
    "only_plan": "There is nothing else worth weighing here.",
    "close": "Nothing clear sets these plans apart: they win about as often.",
    "unclear": "The playouts favour the better plan, but nothing clear sets it apart within two rounds.",
}


class Evidence(NamedTuple):
    """A finding in the most typical of the futures in which it holds."""

    finding: Finding
    better: Line
    other: Line
    share: float  # of the futures
    certain: bool  # all of them give the very same figures


class Explainer:
    """For one decision. Each plan is played out once, however many it is compared with."""

    def __init__(self, game: Game, state: State, seed: int) -> None:
        self._strategy, self._comparer, self._names = strategy_for(game), comparer_for(game), names_of(game)
        self._state, self._seed = state, seed
        self._played: dict[Plan, list[tuple[Line, Any]]] = {}

    def reasons(self, better: Plan, other: Plan) -> list[Json]:
        """None if nothing clear sets them apart."""
        return [self._worded(each) for each in self.evidence(better, other)]

    def plain(self, code: str) -> list[Json]:
        return [{"code": code, "figures": {}, "share": 1.0, "certain": True, "text": PLAIN[code]}]

    def evidence(self, better: Plan, other: Plan) -> list[Evidence]:
        found: dict[str, list[tuple[Finding, Line, Line]]] = defaultdict(list)
        opposed: dict[str, int] = defaultdict(int)
        for (line, account), (other_line, other_account) in zip(self._lines(better), self._lines(other), strict=True):
            for finding in self._comparer.findings(account, other_account, self._state.to_move):
                found[finding.code].append((finding, line, other_line))
            for finding in self._comparer.findings(other_account, account, self._state.to_move):
                opposed[finding.code] += 1
        held = [((len(each) - opposed[code]) / FUTURES, _typical(each)) for code, each in found.items()]
        held = [(part, each) for part, each in held if each.finding.weight >= 1]
        least = USUAL if any(part >= USUAL for part, _ in held) else FREQUENT
        usual = sorted((each for part, each in held if part >= least), key=_weight)
        by_topic = {each.finding.topic: each for each in usual}
        weightiest = sorted(by_topic.values(), key=_weight)[-MOST_REASONS:]
        told = [each for each in weightiest if 5 * _weight(each) >= _weight(weightiest[-1]) or each.certain]
        return sorted(told, key=lambda each: [*self._comparer.REASONS].index(each.finding.code))

    def _lines(self, plan: Plan) -> list[tuple[Line, Any]]:
        if plan not in self._played:
            lines = [line_of(self._strategy, self._state, plan, self._seed + number) for number in range(FUTURES)]
            self._played[plan] = [(line, self._comparer.account(line)) for line in lines]
        return self._played[plan]

    def _worded(self, evidence: Evidence) -> Json:
        code, figures = evidence.finding.code, {"seat": self._state.to_move, **evidence.finding.figures}
        text = in_words(self._comparer.REASONS[code], figures, self._names)
        text = re.sub(r"\b1 (cities|plants|points)\b", lambda found: f"1 {SINGULAR[found[1]]}", text)
        sure = {"share": round(evidence.share, 2), "certain": evidence.certain}
        hedge = "" if evidence.certain else "Likely: " if evidence.share > 0.5 else "Often: "
        return {"code": code, "figures": figures, **sure, "text": hedge + text}


def _weight(evidence: Evidence) -> float:
    return evidence.finding.weight * evidence.share


def _typical(cases: list[tuple[Finding, Line, Line]]) -> Evidence:
    """The case whose figures recur most, and among those the one of middling weight."""
    figures = [finding.figures for finding, _, _ in cases]
    most = max(map(figures.count, figures))
    commonest = sorted((case for case in cases if figures.count(case[0].figures) == most), key=lambda c: c[0].weight)
    return Evidence(*commonest[(len(commonest) - 1) // 2], len(cases) / FUTURES, most == FUTURES)
