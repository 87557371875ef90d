"""Power Grid behind the bots' contract."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64

from kilowatt.bots.contract import HARD, Future, Plan, Strategy, share
from kilowatt.bots.playouts import follow
from kilowatt.bots.powergrid import policy
from kilowatt.bots.powergrid.closeness import closeness
from kilowatt.bots.powergrid.evaluator import Evaluator
from kilowatt.bots.powergrid.foresight import Foresight, styles_at
from kilowatt.bots.powergrid.lookahead import race, ranked_plans
from kilowatt.bots.powergrid.outlook import Outlook
from kilowatt.bots.powergrid.plans import PLAN_SLOTS, propose
from kilowatt.bots.powergrid.pricing import break_even
from kilowatt.bots.powergrid.style import Style
from kilowatt.bots.powergrid.texts import PLANS
from kilowatt.bots.powergrid.weights import STYLES, rivals_of, shipped_evaluator
from kilowatt.bots.powergrid.wording import bidding_plans, plan_of, position_of
from kilowatt.core.chance import Dice
from kilowatt.core.moves import Move
from kilowatt.core.protocol import CHANCE, OVER, Json, State
from kilowatt.powergrid.fuel import ends_turn_by_buying
from kilowatt.powergrid.notation import BID, BUILD, BUY, OFFER
from kilowatt.powergrid.plants import count
from kilowatt.powergrid.position import AUCTION, Position

FIGURES: Final = ("plant", "limit", "powers", "cost", "tokens", "count", "cities", "income")
# How the seats of a playout differ from `hard`: nobody knows a rival's limit well, and none builds just for pace.
IMAGINED: Final = {"wobble": 10, "haste": 0, "futures": 1}
# How `expert`'s own look-ahead differs, besides meeting more of these
CAREFUL: Final = {"haste": 0, "doubt_in_auction": 30, "doubt": 10}
FUTURES: Final = ("futures", "futures_in_auction", "futures_for_price")
FOR_WORTH: Final = {"futures_for_price": 16}
SHORTLIST: Final = 4
TRUST: Final = 0.87  # of a playout that ends the game within the round; see benchmarks/calibration.py
LIKELIEST: Final = 4  # of a turn's plans, a seat of a playout tries so many, or all if the round may be the last


@final
class PowerGridStrategy(Strategy):
    def __init__(self, styles: list[Style], evaluator: Evaluator | None = None) -> None:
        """`styles` are by level. Plans and playouts follow the hardest. The shipped evaluator is read when needed."""
        super().__init__(PLAN_SLOTS, FIGURES, PLANS)
        self.styles: Final = styles
        self.best: Final = styles[HARD]
        self.imagined: Final = Style(self.best.weights | IMAGINED)
        self.rivals: Final = rivals_of(self.imagined)
        self._evaluator: Final = evaluator

    def evaluator(self) -> Evaluator:
        return self._evaluator or shipped_evaluator()

    def move(self, state: State, level: i64, dice: Dice) -> Move:
        if level == HARD:
            return self.hard_plan(state, dice).moves[0]
        position = position_of(state)
        return position.setting.notation.move(policy.next_move(Outlook(position, self.styles[level]), dice))

    def hard_plan(self, state: State, dice: Dice) -> Plan:
        foresight = Foresight(self, self.evaluator(), self.best, self.rivals)
        return ranked_plans(foresight, position_of(state), dice.below(1 << 30))[0]

    def shortlist(self, state: State, dice: Dice, effort: int) -> list[Plan]:
        """None when the round may be the last: the rivals' replies decide it, and only playouts see those."""
        outlook = Outlook(position_of(state), self.best)
        outlook.look()
        if outlook.ending > 0:
            return []
        weights = self.best.weights
        careful = Style(weights | {name: effort * weights[name] for name in FUTURES} | CAREFUL)
        foresight = Foresight(self, self.evaluator(), careful, self.rivals)
        return ranked_plans(foresight, position_of(state), dice.below(1 << 30))[:SHORTLIST]

    def plans(self, state: State) -> list[Plan]:
        return propose(Outlook(position_of(state), self.best))

    def imagine(self, state: State, seat: i64, future: Future) -> State:
        """Nothing on the table is hidden, but how the rivals think is."""
        outlook = Outlook(position_of(state.copy()), self.imagined)
        outlook.styles = styles_at(outlook.state, seat, self.imagined, self.rivals, future)
        future.notes = outlook
        return outlook.state

    def advance(self, state: State, future: Future) -> i64:
        return policy.advance(self._outlook(state, future), future)

    def finish_round(self, state: State, start: State, future: Future) -> None:
        """The turns that bear most on the decision are played with a look-ahead of their own."""
        outlook = self._outlook(state, future)
        position = outlook.state
        while position.to_move != OVER and position.round == start.round:
            plans = _worth_trying(outlook, position_of(start))
            if plans:
                follow(self, position, self._best_of(position, plans, future), future)
            else:
                policy.advance(outlook, future)

    def next_plan(self, state: State, start: State, future: Future) -> Plan:
        outlook = self._outlook(state, future)
        position = outlook.state
        if position.to_move == CHANCE:
            return Plan(0, "", [position.setting.notation.move(policy.draw(position, future))], {})
        outlook.use_style_of(position.to_move)
        plans = _worth_trying(outlook, position_of(start)) if position.round == start.round else []
        if plans:
            return self._best_of(position, plans, future)
        return Plan(0, "", [position.setting.notation.move(policy.next_move(outlook, future.whims))], {})

    def _best_of(self, position: Position, plans: list[Plan], future: Future) -> Plan:
        """The seat must not foresee this future's draws, so it imagines another."""
        return race(Foresight(self, self.evaluator(), self.imagined, [self.imagined]), position, plans, future.key)[0]

    def glance(self, state: State, plan: Plan, future: Future) -> float:
        return Foresight(self, self.evaluator(), self.imagined, self.rivals).of_plan(position_of(state), plan, future)

    def worth(self, state: State, plan: Plan, seed: int) -> Json | None:
        position = position_of(state)
        if position.asked == OFFER and plan.limit > 0:
            position = position_of(state.copy())
            if count(position.in_phase) == 1:  # an offer would be a sale
                return None
            position.apply(plan.moves[0])
        if position.asked != BID:
            return None
        foresight = Foresight(self, self.evaluator(), Style(self.imagined.weights | FOR_WORTH), self.rivals)
        return {"plant": position.offered, "price": break_even(foresight, position, seed)}

    def _outlook(self, state: State, future: Future) -> Outlook:
        outlook = future.notes
        if isinstance(outlook, Outlook) and outlook.state is state:
            return outlook
        fresh = Outlook(position_of(state), self.imagined)
        future.notes = fresh
        return fresh

    def score(self, state: State, seat: i64) -> float:
        """Mostly for winning, so that no hope of a wide lead outweighs a narrow win in hand."""
        return 0.85 * share(state, seat) + 0.15 * closeness(position_of(state))[seat]

    def estimates(self, state: State, future: Future) -> list[float]:
        return self.evaluator().read(position_of(state)).shares

    def trust(self, state: State) -> float:
        return TRUST

    def same_decision(self, start: State, now: State) -> bool:
        before = position_of(start)
        after = position_of(now)
        if before.round != after.round:
            return False
        if before.asked == OFFER:
            return after.asked == BID and after.in_phase == before.in_phase
        if before.asked == BID:
            return after.asked == BID and after.offered == before.offered
        if before.asked == BUY and ends_turn_by_buying(before):
            return False
        return before.asked == after.asked and before.phase == after.phase and before.in_phase == after.in_phase

    def plans_behind(self, state: State, moves: list[Move], last: State) -> list[Plan]:
        position = position_of(state)
        if moves[0].kind not in ("offer", "bid"):
            return [plan_of(position, 0, [move._code for move in moves])]
        limits = [plan.limit for plan in self.plans(state) if position.asked == BID or plan.moves[0] == moves[0]]
        return bidding_plans(position, moves, position_of(last), limits)


def _worth_trying(outlook: Outlook, start: Position) -> list[Plan]:
    """The plans that a seat of a playout tries out. Without any, it goes by the rules of thumb."""
    state = outlook.state
    if state.asked != BUY and state.asked != BUILD:
        return []
    outlook.look()
    if outlook.ending > 0:
        return propose(outlook)
    if state.asked == BUILD and (state.to_move == start.to_move or start.phase != AUCTION):
        return propose(outlook)[:LIKELIEST]
    return []


STRATEGY: Final = PowerGridStrategy([STYLES["easy"], STYLES["normal"], STYLES["hard"]])
