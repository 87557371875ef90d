"""A whole auction at a real table, from its outcome alone: "Blue took 26 for 31".

Nobody says who bid what, so the record gets the fewest moves that lead there.
"""

from dataclasses import dataclass

from kilowatt.core.errors import refuse
from kilowatt.core.moves import Move
from kilowatt.core.protocol import State
from kilowatt.powergrid import auction
from kilowatt.powergrid.notation import BID, OFFER, PASS, code_of, subject_of
from kilowatt.powergrid.plants import count
from kilowatt.powergrid.position import Position
from kilowatt.powergrid.texts import REFUSALS


@dataclass
class Sale:
    """Without a buyer, the people leave the auction under way, or else this round's auctions."""

    buyer: int | None = None
    plant: int = 0
    price: int = 0  # 0 for the least
    _began: tuple[int, int] | None = None  # the round, and what was asked
    _is_open: bool = False

    def check(self, state: State) -> None:
        """Raises IllegalMove."""
        if not isinstance(state, Position) or state.to_move < 0 or state.asked not in (OFFER, BID):
            raise refuse(REFUSALS, "took_later")
        self._began, self._is_open = (state.round, state.asked), state.asked == BID
        if self._is_open and self.plant not in (0, state.offered):
            raise refuse(REFUSALS, "asked_bid", plant=state.offered)
        self.plant = self.plant or state.offered
        if self.buyer is None:
            return
        if (state.bidders if self._is_open else state.in_phase) >> self.buyer & 1 == 0:
            raise refuse(REFUSALS, "took_out", seat=self.buyer)
        self.plant = subject_of(state.read(f"offer {self.plant}")._code)
        least = auction.lowest_bid(state) if self._is_open else auction.minimum(state, self.plant)
        self.price = self.price or least
        if self.price < least and not (self._is_open and (self.buyer, self.price) == (state.leader, state.bid)):
            raise refuse(REFUSALS, "bid_too_low", bid=self.price, least=least)
        if self.price > state.players[self.buyer].money:
            raise refuse(REFUSALS, "bid_too_high", bid=self.price, money=state.players[self.buyer].money)
        if count(state.in_phase) == 1 and self.price != least:
            raise refuse(REFUSALS, "took_unopposed", plant=self.plant, price=least)

    def next_move(self, state: State) -> Move | None:
        """For the person to move. None once the entry is used up, or a bot has bid more."""
        assert isinstance(state, Position)
        code = None
        if state.asked == BID and state.offered == self.plant:
            self._is_open = True
            code = self._bid(state)
        elif state.asked == OFFER and not self._is_open and self._began == (state.round, OFFER):
            code = self._offer(state)
        return None if code is None else state.setting.notation.move(code)

    def _offer(self, state: Position) -> int:
        if self.buyer is None:
            return PASS
        is_uncontested = self.price == auction.minimum(state, self.plant)
        can_afford = auction.can_afford(state, state.mover(), state.setting.by_number[self.plant])
        if state.to_move != self.buyer and (is_uncontested or not can_afford):
            if not auction.can_opt_out(state):
                raise refuse(REFUSALS, "took_not_last", seat=self.buyer, plant=self.plant)
            return PASS
        if count(state.in_phase) == 1 and not is_uncontested:
            raise refuse(REFUSALS, "took_unopposed", plant=self.plant, price=auction.minimum(state, self.plant))
        self._is_open = True
        return code_of(OFFER, self.plant)

    def _bid(self, state: Position) -> int | None:
        lowest = auction.lowest_bid(state)
        if self.buyer is not None and lowest > self.price and state.leader != self.buyer:
            return None
        if state.to_move == self.buyer:
            return code_of(BID, self.price)
        return PASS if auction.can_drop_out(state) else code_of(BID, lowest)
