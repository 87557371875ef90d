"""The large changes in a game's chances, each traced to the draw or the choice that brought it."""

from itertools import pairwise
from statistics import fmean

from kilowatt.analysis.decisions import Decision
from kilowatt.analysis.judging import Judge
from kilowatt.analysis.skill import Skills
from kilowatt.bots.contract import Future
from kilowatt.bots.families import strategy_for
from kilowatt.core.chance import Dice
from kilowatt.core.protocol import CHANCE, Json, State
from kilowatt.games.game import Game, rules_for, state_of
from kilowatt.games.history import movers, position
from kilowatt.games.log import tell
from kilowatt.games.seats import names_of

LARGE = 0.15
MOST_SWINGS = 5
MAIN_PART = 0.4  # of a swing, which one draw or choice must account for to be named its cause
OTHER_DRAWS = 4
ROUTINE = ("pass", "run")
MOST_STEPS = 4  # that are told of a swing without one cause


class Tracer:
    def __init__(
        self, game: Game, decisions: list[Decision], judge: Judge, skills: Skills, playouts: int, seed: int
    ) -> None:
        self._game, self._strategy, self._judge, self._skills = game, strategy_for(game), judge, skills
        self._decisions, self._movers = decisions, movers(game)
        self._playouts, self._seed = max(1, playouts // 4), seed

    def swings(self, points: list[int], chances: list[list[float]]) -> list[Json]:
        """In the game's order. `seat` is the one who gained or lost most between two points of the graph."""
        changes = []
        for (first, before), (last, after) in pairwise(zip(points, chances, strict=True)):
            seat = max(range(len(before)), key=lambda seat: (abs(after[seat] - before[seat]), after[seat]))
            changes.append((abs(after[seat] - before[seat]), first, last, seat, before[seat], after[seat]))
        largest = [change[1:] for change in sorted(changes)[-MOST_SWINGS:] if change[0] >= LARGE]
        return [self._traced(*change) for change in sorted(largest)]

    def _state(self, length: int) -> State:
        return state_of(position(self._game, length))

    def _chance(self, length: int, seat: int, playouts: int, state: State | None = None) -> float:
        """After so many moves, or in another `state` in their place."""
        return self._skills.chances(state or self._state(length), length, playouts, self._seed)[seat]

    def _traced(self, first: int, last: int, seat: int, before: float, after: float) -> Json:
        """Halves the moves again and again, keeping the half with more of the swing."""
        by = self._movers
        cuts = [first, *(n for n in range(first + 1, last) if by[n] != by[n - 1] or by[n] == CHANCE), last]
        low, high, sign = before, after, 1 if after > before else -1
        while len(cuts) > 2:
            middle = len(cuts) // 2
            chance = self._chance(cuts[middle], seat, self._playouts)
            if sign * (chance - low) >= sign * (high - chance):
                cuts, high = cuts[: middle + 1], chance
            else:
                cuts, low = cuts[middle:], chance
        least, cause = MAIN_PART * abs(after - before), None
        if sign * (high - low) >= least and by[cuts[0]] == CHANCE:
            cause = self._draw(cuts[0], seat, sign, least)
        elif sign * (high - low) >= least:
            cause = self._choice(cuts[0], cuts[1], seat, sign)
        at = cuts[0] if cause else first
        swing = {"move_number": at + 1, "round": self._state(at).round, "seat": seat, "before": before, "after": after}
        return swing | (cause or {"cause": "several", "until": last, "steps": self._steps(first, last, seat)})

    def _steps(self, first: int, last: int, seat: int) -> list[Json]:
        """The decisions between two points after which the seat's chance had moved most, in the game's order."""
        made = [each for each in self._decisions if first <= each.before_last < last]
        made = [each for each in made if each.moves[0].kind not in ROUTINE]
        made.sort(key=lambda each: each.before_last)
        lengths = [first, *(each.before_last + 1 for each in made)]
        chances = [self._chance(length, seat, max(1, self._playouts // 2)) for length in lengths]
        sign = 1 if chances[-1] > chances[0] else -1
        places = sorted(range(len(made)), key=lambda n: sign * (chances[n] - chances[n + 1]))[:MOST_STEPS]
        return [{"by": made[n].state.to_move, "plan": made[n].described(self._strategy)} for n in sorted(places)]

    def _draw(self, length: int, seat: int, sign: int, least: float) -> Json | None:
        """It is the cause only if other cards would have left the seat elsewhere."""
        start, move = self._state(length), self._game.moves[length]
        others = [Future(self._seed + number).draw(start) for number in range(OTHER_DRAWS)]
        states = [start.copy() for _ in range(1 + OTHER_DRAWS)]
        events = states[0].log = []
        for state, draw in zip(states, [move, *others], strict=True):
            state.apply(draw)
        drawn, *instead = (self._chance(length, seat, self._playouts, state) for state in states)
        if sign * (drawn - fmean(instead)) < least or not events:
            return None
        text = tell(rules_for(self._game), events[0], names_of(self._game))
        return {"cause": "draw", "event": events[0], "text": text}

    def _choice(self, first: int, last: int, seat: int, sign: int) -> Json | None:
        """The decision among these moves that differs most from what `hard` would have done."""
        strategy, mover, found = self._strategy, self._movers[first], []
        for whole in self._decisions:
            if whole.state.to_move != mover or whole.before >= last or whole.before_last < first:
                continue
            decision = whole if whole.before >= first else whole.last_word() or whole
            played, expected = decision.plans(strategy), strategy.hard_plan(decision.state, Dice(self._seed))
            if decision.fits(expected, played):
                expected = strategy.plans(decision.state)[0]
            if not decision.fits(expected, played):
                found.append((self._judge.look_closely(decision, played[:1], expected), decision, expected))
        if not found:
            return None
        verdict, decision, expected = max(found, key=lambda each: abs(each[0].gap))
        is_clear = abs(verdict.gap) > verdict.margin and (mover != seat or (verdict.gap < 0) == (sign > 0))
        pair = (expected, verdict.played) if verdict.gap > 0 else (verdict.played, expected)
        played_plan = decision.described(strategy)
        return {
            "cause": "choice",
            "by": mover,
            "move_number": decision.before + 1,
            "text": played_plan["text"],
            "played_plan": played_plan,
            "other_plan": strategy.describe(expected),
            "was_better": verdict.gap < 0 if is_clear else None,
            "reasons": self._judge.reasons(decision, *pair) if is_clear else [],
        }
