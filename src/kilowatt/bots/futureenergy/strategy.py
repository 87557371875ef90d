"""Future Energy behind the bots' contract."""

# mypyc: compile

from typing import Final, cast, final

from mypy_extensions import i64

from kilowatt.bots.contract import HARD, Future, Plan, Strategy
from kilowatt.bots.futureenergy import plans, policy
from kilowatt.bots.futureenergy.judge import final_standings, shipped_judge, standings
from kilowatt.bots.futureenergy.lookahead import candidates, hard_choice, quick_choice
from kilowatt.bots.futureenergy.options import best_of, options_for
from kilowatt.bots.futureenergy.style import Style, read_styles
from kilowatt.bots.futureenergy.texts import PLANS
from kilowatt.bots.network import softmax
from kilowatt.bots.playouts import follow
from kilowatt.core.chance import Dice
from kilowatt.core.moves import Move
from kilowatt.core.protocol import CHANCE, OVER, State
from kilowatt.futureenergy import tasks
from kilowatt.futureenergy.state import FutureEnergy

LOOSE_WHIM: Final = 2.0  # for the turns just ahead, so that no choice counts on one particular answer
# Playouts vary less than real games do. These are fitted to games of four hard bots; see benchmarks/calibration.py.
TRUST: Final = 0.56
LAST_TURN_TRUST: Final = 0.9
DOUBT_PER_TURN: Final = 0.12  # in the last round, for each turn that is still to come


@final
class FutureEnergyStrategy(Strategy):
    def __init__(self) -> None:
        super().__init__(plans.SLOTS, plans.FIGURES, PLANS)
        values = read_styles()
        self.levels: Final = [Style(values[level]) for level in ("easy", "normal", "hard")]
        self.tuned: Final = self.levels[HARD]
        self.loose: Final = Style({**values["hard"], "whim": LOOSE_WHIM})

    def move(self, state: State, level: i64, dice: Dice) -> Move:
        position, style = cast(FutureEnergy, state), self.levels[level]
        if level == HARD:
            return hard_choice(position, style, self.loose, shipped_judge()).moves(position)[0]
        return best_of(options_for(position, style), style.whim, dice).moves(position)[0]

    def hard_plan(self, state: State, dice: Dice) -> Plan:
        """It chooses each step of a route, and each half of an action, when it comes to it."""
        now, moves = state.copy(), list[Move]()
        while not moves or (now.to_move == state.to_move and self.same_decision(state, now)):
            moves.append(self.move(now, HARD, dice))
            now.apply(moves[-1])
        return self.plans_behind(state, moves, now)[0]

    def plans(self, state: State) -> list[Plan]:
        return plans.plans(cast(FutureEnergy, state), self.tuned)

    def advance(self, state: State, future: Future) -> i64:
        return policy.advance(cast(FutureEnergy, state), self.tuned, future)

    def finish_round(self, state: State, start: State, future: Future) -> None:
        position = cast(FutureEnergy, state)
        while state.to_move != OVER and state.round == start.round:
            policy.advance(position, self.tuned if state.to_move == start.to_move else self.loose, future)

    def next_plan(self, state: State, start: State, future: Future) -> Plan:
        position = cast(FutureEnergy, state)
        if state.to_move == CHANCE:
            return Plan(0, "", [future.draw(state)], {})
        if state.to_move == start.to_move and state.round == start.round:
            options = candidates(position, self.tuned)
            return Plan(0, "", quick_choice(position, options, self.tuned, shipped_judge()).moves(position), {})
        return Plan(
            0, "", best_of(options_for(position, self.tuned), self.tuned.whim, future.whims).moves(position), {}
        )

    def glance(self, state: State, plan: Plan, future: Future) -> float:
        """Once everybody has had another turn."""
        later = policy.imagine(cast(FutureEnergy, state), state.to_move, future)
        follow(self, later, plan, future)
        for _ in range(later.seats):
            policy.finish_turn(later, self.tuned, future)
        return self.estimates(later, future)[state.to_move]

    def imagine(self, state: State, seat: i64, future: Future) -> State:
        return policy.imagine(cast(FutureEnergy, state), seat, future)

    def score(self, state: State, seat: i64) -> float:
        return softmax(final_standings(cast(FutureEnergy, state)))[seat]

    def estimates(self, state: State, future: Future) -> list[float]:
        return softmax(standings(cast(FutureEnergy, state), shipped_judge()))

    def trust(self, state: State) -> float:
        position = cast(FutureEnergy, state)
        if position.ending == tasks.NOT_ENDING:
            return TRUST
        order = position.setting.order
        return LAST_TURN_TRUST - DOUBT_PER_TURN * (len(order) - 1 - order.index(position.active.seat))

    def same_decision(self, start: State, now: State) -> bool:
        """A route is one decision, and so are the two halves of `lines`, a shift and a swap."""
        before, position = cast(FutureEnergy, start), cast(FutureEnergy, now)
        walking = before.task == tasks.MOVE and position.task == tasks.MOVE and before.round == position.round
        return walking or position.task in plans.SECOND_HALVES

    def plans_behind(self, state: State, moves: list[Move], last: State) -> list[Plan]:
        code, figures = plans.describe(cast(FutureEnergy, state), moves)
        return [Plan(0, code, moves, figures)]


STRATEGY: Final = FutureEnergyStrategy()
