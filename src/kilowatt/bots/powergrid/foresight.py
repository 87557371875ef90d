"""What a choice is worth: the rules of thumb play the round to its end, and the evaluator rates the table."""

# mypyc: compile

from typing import Final, final

from mypy_extensions import i64

from kilowatt.bots.contract import Future, Plan, Strategy
from kilowatt.bots.playouts import follow
from kilowatt.bots.powergrid import policy
from kilowatt.bots.powergrid.bidding import Appraisal
from kilowatt.bots.powergrid.evaluator import Evaluator
from kilowatt.bots.powergrid.outlook import Outlook
from kilowatt.bots.powergrid.style import Style
from kilowatt.bots.powergrid.wording import position_of
from kilowatt.core.protocol import OVER
from kilowatt.powergrid import auction, rounds
from kilowatt.powergrid.position import Position
from kilowatt.powergrid.setting import NONE

BASIS_POINT: Final = 0.0001


@final
class Foresight:
    """Worths are for the seat to move, which has `style`. In each future, each other seat has one of `rivals`."""

    def __init__(self, strategy: Strategy, evaluator: Evaluator, style: Style, rivals: list[Style]) -> None:
        self.strategy: Final = strategy
        self.evaluator: Final = evaluator
        self.style: Final = style
        self.rivals: Final = rivals

    def of_plan(self, start: Position, plan: Plan, future: Future) -> float:
        outlook = self._imagined(start, start.to_move, future)
        follow(self.strategy, outlook.state, plan, future)
        return self._after_the_round(start, start.to_move, outlook, future)

    def of_round(self, start: Position, seat: i64, future: Future) -> float:
        """For any seat that leaves all its choices to the rules of thumb."""
        return self._after_the_round(start, seat, self._imagined(start, seat, future), future)

    def of_winning(self, start: Position, price: i64, future: Future) -> float:
        """The auction under way."""
        outlook = self._imagined(start, start.to_move, future)
        return self._after_sale(start, outlook, start.to_move, price, future)

    def of_losing(self, start: Position, price: i64, future: Future) -> float:
        """The keenest rival who can pay that price gets the plant, for that or for what the next would bid."""
        outlook = self._imagined(start, start.to_move, future)
        state = outlook.state
        plant = state.setting.by_number[state.offered]
        buyer = state.leader if state.leader != NONE else (state.to_move + 1) % state.seats
        first: i64 = -1
        second: i64 = 0
        for seat in rivals_in_auction(start):
            outlook.use_style_of(seat)
            outlook.look()
            limit = max(Appraisal(outlook, seat).limit(plant), state.bid if seat == state.leader else 0)
            if state.players[seat].money >= price and limit > first:
                second, first, buyer = max(second, first), limit, seat
            else:
                second = max(second, limit)
        return self._after_sale(start, outlook, buyer, min(state.players[buyer].money, max(price, second)), future)

    def _after_sale(self, start: Position, outlook: Outlook, buyer: i64, price: i64, future: Future) -> float:
        auction.sell_to(outlook.state, buyer, price)
        rounds.advance(outlook.state)
        return self._after_the_round(start, start.to_move, outlook, future)

    def _imagined(self, start: Position, seat: i64, future: Future) -> Outlook:
        outlook = Outlook(position_of(start.copy()), self.style)
        outlook.styles = styles_at(start, seat, self.style, self.rivals, future)
        future.notes = outlook
        return outlook

    def _after_the_round(self, start: Position, seat: i64, outlook: Outlook, future: Future) -> float:
        state = outlook.state
        while state.to_move != OVER:
            if state.round != start.round:
                reading = self.evaluator.read(state)
                return reading.shares[seat] - reading.rounds * int(self.style.haste) * BASIS_POINT
            policy.advance(outlook, future)
        return self.strategy.score(state, seat)


def styles_at(state: Position, seat: i64, own: Style, rivals: list[Style], future: Future) -> list[Style]:
    """By seat, in one future."""
    styles: list[Style] = []
    choices: i64 = len(rivals)
    key = future.key
    for other in range(state.seats):
        styles.append(own if other == seat else rivals[key % choices])
        key //= choices
    return styles


def rivals_in_auction(state: Position) -> list[i64]:
    """Of the seat to move."""
    plant = state.setting.by_number[state.offered]
    seats: list[i64] = []
    for seat in range(state.seats):
        if seat != state.to_move and state.bidders >> seat & 1 != 0 and auction.may_own(state.players[seat], plant):
            seats.append(seat)
    return seats
