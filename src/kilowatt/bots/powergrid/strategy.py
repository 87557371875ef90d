"""Power Grid behind the bots' contract."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64

from kilowatt.bots.contract import HARD, Course, Future, Plan, Strategy, share
from kilowatt.bots.powergrid import policy
from kilowatt.bots.powergrid.bidding import Appraisal
from kilowatt.bots.powergrid.outlook import Outlook
from kilowatt.bots.powergrid.plans import PLAN_SLOTS, propose
from kilowatt.bots.powergrid.prospects import Network, softmax
from kilowatt.bots.powergrid.style import Style
from kilowatt.bots.powergrid.texts import PLANS
from kilowatt.bots.powergrid.weights import NETWORK, STYLES
from kilowatt.bots.powergrid.wording import plan_of, position_of
from kilowatt.core.chance import Dice
from kilowatt.core.moves import Move
from kilowatt.core.protocol import OVER, State
from kilowatt.powergrid import auction
from kilowatt.powergrid.notation import BID, BUILD, BUY, OFFER, subject_of
from kilowatt.powergrid.player import Player
from kilowatt.powergrid.position import POWER, Position

FIGURES: Final = ("plant", "limit", "powers", "cost", "tokens", "count", "cities", "income")


@final
class PowerGridStrategy(Strategy):
    def __init__(self, styles: list[Style], network: Network) -> None:
        """`styles` are by level. Plans and playouts follow the hardest."""
        super().__init__(PLAN_SLOTS, FIGURES, PLANS)
        self.styles: Final = styles
        self.network: Final = network
        self.best: Final = styles[HARD]

    def move(self, state: State, level: i64, dice: Dice) -> Move:
        position = position_of(state)
        outlook = Outlook(position, self.styles[level])
        if level == HARD and (position.asked == BUY or position.asked == BUILD):
            outlook.look()
            if outlook.ending > 0:
                return self._closing_plan(outlook).moves[0]
        return position.setting.book.move(policy.next_move(outlook, dice))

    def _closing_plan(self, outlook: Outlook) -> Plan:
        """When this round may be the last: the first plan that wins it, or else the first that does not lose it."""
        plans = propose(outlook)
        survivor: Plan | None = None
        for plan in plans if len(plans) > 1 else []:
            end = self._rest_of_round(outlook.state, plan)
            if end.to_move == OVER and share(end, outlook.state.to_move) > 0:
                return plan
            if end.to_move != OVER and survivor is None:
                survivor = plan
        return survivor or plans[0]

    def _rest_of_round(self, start: Position, plan: Plan) -> Position:
        state = position_of(start.draft())
        course = Course(plan)
        for _ in plan.moves:
            move = course.next_move(state)
            assert move is not None
            state.apply(move)
        future = Future(0)
        while state.phase < POWER:
            self.advance(state, future)
        return state

    def plans(self, state: State) -> list[Plan]:
        return propose(Outlook(position_of(state), self.best))

    def advance(self, state: State, future: Future) -> i64:
        return policy.advance(self._outlook(state, future), future)

    def _outlook(self, state: State, future: Future) -> Outlook:
        outlook = future.notes
        if isinstance(outlook, Outlook) and outlook.state is state:
            return outlook
        fresh = Outlook(position_of(state), self.best)
        future.notes = fresh
        return fresh

    def score(self, state: State, seat: i64) -> float:
        """Half for winning, and half for coming close. The seats' scores add up to 1, as their estimates do."""
        closeness = softmax([_standing(player) for player in position_of(state).players])
        return 0.5 * share(state, seat) + 0.5 * closeness[seat]

    def estimate(self, state: State, seat: i64, future: Future) -> float:
        return self.network.chances(self._outlook(state, future))[seat]

    def trust(self, state: State) -> float:
        return 0.92

    def same_decision(self, start: State, now: State) -> bool:
        before = position_of(start)
        after = position_of(now)
        if before.round != after.round:
            return False
        if before.asked == OFFER:
            return after.asked == BID and after.in_phase == before.in_phase
        if before.asked == BID:
            return after.asked == BID and after.offered == before.offered
        return before.asked == after.asked and before.phase == after.phase and before.in_phase == after.in_phase

    def as_plan(self, state: State, moves: list[Move]) -> Plan:
        position = position_of(state)
        codes: list[int] = [move._code for move in moves]
        if moves[0].kind not in ("offer", "bid"):
            return plan_of(position, 0, codes)
        plant = position.setting.by_number[subject_of(codes[0]) if position.asked == OFFER else position.offered]
        bids = [int(move.args[0]) for move in moves if move.kind == "bid"]
        limit = max([int(auction.minimum(position, plant.number)), *bids])
        if bids and moves[-1].kind != "pass":  # it won, and may have been ready to pay more: suppose a fair price
            outlook = Outlook(position, self.best)
            outlook.look()
            limit = max(limit, int(Appraisal(outlook, position.to_move).limit(plant)))
        return plan_of(position, 0, codes[: 2 if position.asked == OFFER and bids else 1], limit)


def _standing(player: Player) -> float:
    """Cities powered, with money as a part of one more."""
    money = float(int(player.money))
    return int(player.most_powered()) + money / (money + 30.0)


STRATEGY: Final = PowerGridStrategy([STYLES["easy"], STYLES["normal"], STYLES["hard"]], NETWORK)
