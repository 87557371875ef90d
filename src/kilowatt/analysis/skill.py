"""How well each seat plays. The evaluator takes all seats for equals, and a review can know better.

A built-in bot's skill is known from its level. Any other seat is taken to be either strong or ordinary, and each
decision in which it does or does not do as `hard` would is evidence. The constants were fitted on tables of equal and
unequal bots; benchmarks/calibration.py checks them on other games.
"""

import math

from kilowatt.analysis.decisions import Decision
from kilowatt.analysis.findings import comparer_for
from kilowatt.bots.chances import win_chances
from kilowatt.bots.families import strategy_for
from kilowatt.core.chance import Dice
from kilowatt.core.protocol import OVER, State
from kilowatt.games.game import Game
from kilowatt.games.seats import bots_of

SKILLS = {"random": -2.0, "easy": -0.4, "normal": 0.0, "medium": 0.6, "hard": 1.0, "expert": 1.3}  # in a game's EDGE
STRONG, ORDINARY = 0.12, 0.45  # the part of their decisions in which such seats differ from `hard`
TRUST = 0.6  # in that evidence, since a seat's decisions are not independent
DOUBT = 1.5  # the log-odds against a person among bots being strong, before any evidence
FADING = 0.05  # of the edge, each round: by then it shows on the table
SHARPNESS = 1.06


class Skills:
    def __init__(self, game: Game, decisions: list[Decision], seed: int) -> None:
        """`decisions` are those that count as evidence."""
        self._strategy, self._edge, self._seed = strategy_for(game), comparer_for(game).EDGE, seed
        self._known = [SKILLS.get(level or "") for level in bots_of(game)]
        unknown = [each for each in decisions if self._known[each.state.to_move] is None]
        self._evidence = [(each.before_last, each.state.to_move, self._evidence_in(each)) for each in unknown]

    def chances(self, state: State, length: int, playouts: int, seed: int) -> list[float]:
        """Everybody's after so many moves, by the decisions up to then alone."""
        chances = win_chances(self._strategy, state, playouts, seed)
        if state.to_move == OVER:
            return chances
        edge = self._edge * max(0, 1 - FADING * (int(state.round) - 1))
        odds = [chance**SHARPNESS * math.exp(edge * self._skill(seat, length)) for seat, chance in enumerate(chances)]
        return [each / math.fsum(odds) for each in odds]

    def _evidence_in(self, decision: Decision) -> float:
        """That the seat is strong, in log-odds."""
        best = self._strategy.hard_plan(decision.state, Dice(self._seed + decision.before))
        if not decision.fits(best, decision.plans(self._strategy)):
            return math.log(STRONG / ORDINARY)
        return math.log((1 - STRONG) / (1 - ORDINARY)) if len(self._strategy.plans(decision.state)) > 1 else 0

    def _skill(self, seat: int, length: int) -> float:
        """Where no seat is known, luck in the evidence would part equals, so it counts for half."""
        if (known := self._known[seat]) is not None:
            return known
        part_known = 1 - self._known.count(None) / len(self._known)
        evidence = math.fsum(each for ended, mover, each in self._evidence if mover == seat and ended < length)
        is_strong = (1 + math.tanh((TRUST * evidence - DOUBT * part_known) / 2)) / 2
        return is_strong * (1 + part_known) / 2
